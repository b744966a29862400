package io.github.parlormc.bridge.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.parlormc.bridge.contract.NatsServer;
import io.github.parlormc.bridge.wire.Codec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against an owner's NATS, whose certificate names localhost and nothing else. */
@Timeout(60)
class TransportTest {
  private static final String PASSWORD = "the-owners-secret";

  @TempDir static Path certificates;
  private static NatsServer nats;
  private static String url;

  @TempDir Path folder;

  @BeforeAll
  static void startNats() throws Exception {
    certify("nats");
    certify("stranger");
    Path config =
        Files.writeString(
            certificates.resolve("nats.conf"),
            """
            tls { cert_file: '%s', key_file: '%s' }
            authorization { users = [{ user: hub, password: "%s", permissions: {
              publish: "parlor.hub.up", subscribe: "parlor.hub.down" } }] }
            """
                .formatted(
                    certificates.resolve("nats.pem"), certificates.resolve("nats.key"), PASSWORD));
    nats = new NatsServer("--config", config.toString());
    url = nats.url().replace("nats://127.0.0.1", "tls://localhost");
  }

  @AfterAll
  static void stopNats() {
    nats.close();
  }

  @Test
  void aLinkFileReachesTheNodeThatIsUpWithTheAuthorityBesideIt() throws Exception {
    NatsServer gone = new NatsServer();
    gone.close();
    Files.copy(certificates.resolve("nats.pem"), folder.resolve(Endpoint.CA_FILE));
    Files.writeString(
        folder.resolve(Address.FILE),
        Codec.toJson(new Address(gone.url() + ", " + url, "hub", "hub", PASSWORD)));

    for (int shuffle = 0; shuffle < 4; shuffle++) {
      try (Transport transport = new Transport(folder, Map.of(), data -> {})) {
        transport.connect();
        assertThat(transport.reasonForSilence()).isEqualTo("the sidecar does not answer");
      }
    }
  }

  @Test
  void anotherServersIdIsNamedAsTheCauseOfSilence() throws Exception {
    try (Transport transport = new Transport(folder, environment("SERVER_ID", "main"), d -> {})) {
      transport.connect();
      while (!transport.reasonForSilence().contains("keeps this user from parlor.main.up")) {
        Thread.sleep(5);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "PASSWORD, wrong, refused the secret in the PARLOR_BRIDGE_ variables",
    "URLS, tls://127.0.0.1:{port}, No subject alternative names matching IP address",
    "URLS, tls://hub:the-owners-secret@localhost:{port}, without a login",
    "CA_FILE, {certificates}/stranger.pem, TLS with tls://localhost",
    "CA_FILE, '', TLS with tls://localhost",
    "CA_FILE, {certificates}/nats.conf, nats.conf can't be used",
    "CA_FILE, absent.pem, absent.pem can't be used",
    "SERVER_ID, hub.>, is no server id",
  })
  void aWrongSettingIsNamed(String setting, String value, String complaint) {
    String filled =
        value
            .replace("{port}", url.substring(url.lastIndexOf(':') + 1))
            .replace("{certificates}", certificates.toString());
    try (Transport transport = new Transport(folder, environment(setting, filled), data -> {})) {
      assertThatThrownBy(transport::connect)
          .hasMessageContaining(complaint)
          .hasMessageNotContaining(PASSWORD);
    }
  }

  @Test
  void anAuthorityRulesOutAServerWithoutTls() throws Exception {
    try (NatsServer plain = new NatsServer();
        Transport transport = new Transport(folder, environment("URLS", plain.url()), d -> {})) {
      assertThatThrownBy(transport::connect).hasMessageContaining("TLS with nats://");
    }
  }

  private static Map<String, String> environment(String setting, String value) {
    Map<String, String> environment = new HashMap<>();
    environment.put("PARLOR_BRIDGE_URLS", url);
    environment.put("PARLOR_BRIDGE_SERVER_ID", "hub");
    environment.put("PARLOR_BRIDGE_USER", "hub");
    environment.put("PARLOR_BRIDGE_PASSWORD", PASSWORD);
    environment.put("PARLOR_BRIDGE_CA_FILE", certificates.resolve("nats.pem").toString());
    environment.put("PARLOR_BRIDGE_" + setting, value);
    return environment;
  }

  private static void certify(String name) throws Exception {
    Path file = certificates.resolve(name + ".p12");
    Process keytool =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=" + name,
                "-ext",
                "san=dns:localhost",
                "-storepass",
                PASSWORD,
                "-keystore",
                file.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(keytool.getInputStream().readAllBytes(), UTF_8);
    assertThat(keytool.waitFor()).as(output).isZero();
    KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    writePem(name + ".pem", "CERTIFICATE", store.getCertificate("mykey").getEncoded());
    writePem(
        name + ".key", "PRIVATE KEY", store.getKey("mykey", PASSWORD.toCharArray()).getEncoded());
  }

  private static void writePem(String name, String type, byte[] data) throws Exception {
    Files.writeString(
        certificates.resolve(name),
        "-----BEGIN %s-----\n%s\n-----END %1$s-----\n"
            .formatted(type, Base64.getMimeEncoder().encodeToString(data)));
  }
}
