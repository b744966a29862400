<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.parlormc</groupId>
    <artifactId>parlor-bridge-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>parlor-paper</artifactId>
  <description>The bridge as a Paper plugin.</description>

  <properties>
    <!-- Tells a server before 26.1 that the jar needs no remapping, since it uses only the API. -->
    <mappings.namespace>mojang</mappings.namespace>
  </properties>

  <repositories>
    <!-- Central comes first, so that PaperMC is asked only for what Central lacks. -->
    <repository>
      <id>central</id>
      <url>https://repo.maven.apache.org/maven2</url>
      <snapshots>
        <enabled>false</enabled>
      </snapshots>
    </repository>
    <repository>
      <id>papermc</id>
      <url>https://repo.papermc.io/repository/maven-public/</url>
      <snapshots>
        <!-- Paper 1.21.4 is finished; a copy in the local repository stays good. -->
        <updatePolicy>never</updatePolicy>
      </snapshots>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>io.github.parlormc</groupId>
      <artifactId>parlor-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.papermc.paper</groupId>
      <artifactId>paper-api</artifactId>
      <version>1.21.4-R0.1-SNAPSHOT</version>
      <scope>provided</scope>
    </dependency>
    <!-- Paper has no NBT library in its API. -->
    <dependency>
      <groupId>net.kyori</groupId>
      <artifactId>adventure-nbt</artifactId>
      <version>4.20.0</version>
      <exclusions>
        <exclusion>
          <groupId>org.jetbrains</groupId>
          <artifactId>annotations</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.github.parlormc</groupId>
      <artifactId>parlor-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockbukkit.mockbukkit</groupId>
      <artifactId>mockbukkit-v1.21</artifactId>
      <version>4.45.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>parlor-bridge</finalName>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>plugin.yml</include>
        </includes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>plugin.yml</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <!-- Never minimise: jnats loads its data port by reflection. -->
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <relocations>
            <relocation>
              <pattern>io.nats</pattern>
              <shadedPattern>io.github.parlormc.bridge.shaded.nats</shadedPattern>
            </relocation>
            <relocation>
              <pattern>net.kyori.adventure.nbt</pattern>
              <shadedPattern>io.github.parlormc.bridge.shaded.nbt</shadedPattern>
              <excludes>
                <!-- This package is the server's: it belongs to adventure-api. -->
                <exclude>net.kyori.adventure.nbt.api.*</exclude>
              </excludes>
            </relocation>
            <!-- adventure-nbt needs it, and servers with Adventure 5 don't have it. -->
            <relocation>
              <pattern>net.kyori.examination</pattern>
              <shadedPattern>io.github.parlormc.bridge.shaded.examination</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>jar</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*IT.java</include>
              </includes>
              <systemPropertyVariables>
                <parlor.jar>${project.build.directory}/${project.build.finalName}.jar</parlor.jar>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>jar-size</id>
            <phase>package</phase>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <requireFilesSize>
                  <maxsize>1999999</maxsize>
                  <files>
                    <file>${project.build.directory}/${project.build.finalName}.jar</file>
                  </files>
                </requireFilesSize>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
