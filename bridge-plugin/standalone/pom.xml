<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.parlormc</groupId>
    <artifactId>parlor-bridge-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>parlor-standalone</artifactId>
  <description>The bridge on Minestom: a small server for trying and testing.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <main.class>io.github.parlormc.bridge.standalone.Main</main.class>
    <minestom.version>2026.07.01-26.1.2</minestom.version>
    <!-- Must match Minestom's. -->
    <adventure.version>5.2.0</adventure.version>
    <slf4j.version>2.0.18</slf4j.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.parlormc</groupId>
      <artifactId>parlor-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>minestom</artifactId>
      <version>${minestom.version}</version>
    </dependency>
    <dependency>
      <groupId>net.kyori</groupId>
      <artifactId>adventure-text-minimessage</artifactId>
      <version>${adventure.version}</version>
    </dependency>
    <dependency>
      <groupId>net.kyori</groupId>
      <artifactId>adventure-text-serializer-plain</artifactId>
      <version>${adventure.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>${slf4j.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>${slf4j.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>io.github.parlormc</groupId>
      <artifactId>parlor-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>parlor-standalone</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
