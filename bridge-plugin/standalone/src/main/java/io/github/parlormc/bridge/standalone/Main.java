package io.github.parlormc.bridge.standalone;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.PropertiesDefaultProvider;

/** The command line, and how the process ends. */
@CommandLine.Command(
    name = "parlor-standalone",
    description = "A small Minecraft server with Parlor's bridge in it, for trying and testing.",
    sortOptions = false)
public final class Main implements Callable<Integer> {
  private static final long PATIENCE_SECONDS = 60;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port on 127.0.0.1; 0 picks a free one (default: ${DEFAULT-VALUE}).")
  private int port = 25565;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The folder for worlds, settings and saved games (default: ${DEFAULT-VALUE}).")
  private Path data = Path.of("data");

  @Option(
      names = "--world",
      paramLabel = "NAME",
      description = "The main world, a folder in DIR/worlds (default: ${DEFAULT-VALUE}).")
  private String world = "";

  @Option(
      names = "--ops",
      paramLabel = "NAMES",
      arity = "0..1",
      description = "Operators, separated by commas (default: the first player ever to join).")
  private @Nullable String ops;

  @Option(
      names = "--sidecar",
      paramLabel = "WHICH",
      description =
          "bundled, none, or the path of a binary (default: as DIR/bridge.properties says).")
  private @Nullable String sidecar;

  @Option(
      names = "--rcon-port",
      paramLabel = "N",
      description =
          "Answer RCON on this port of 127.0.0.1, with the password in "
              + RconSettings.PASSWORD_VARIABLE
              + ".")
  private @Nullable Integer rconPort;

  @Option(
      names = "--setup",
      paramLabel = "COMMAND",
      description =
          "A command to give the sidecar once in the life of the folder (default: ${DEFAULT-VALUE}).")
  private String setup = "";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private volatile boolean stopping;

  private final Function<Server, Runnable> ticker;

  private Main(Function<Server, Runnable> ticker) {
    this.ticker = ticker;
  }

  public static void main(String[] args) throws IOException {
    run(args, server -> server::tick);
  }

  /** Runs the process with what {@code ticker} makes of the server in place of its bare tick. */
  static void run(String[] args, Function<Server, Runnable> ticker) throws IOException {
    System.setOut(beyondAscii(System.out));
    System.setErr(beyondAscii(System.err));
    Properties defaults = new Properties();
    try (InputStream file = Main.class.getResourceAsStream("/defaults.properties")) {
      defaults.load(file);
    }
    Main main = new Main(ticker);
    CompletableFuture<Integer> status = new CompletableFuture<>();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> main.finish(status)));
    try {
      CommandLine line =
          new CommandLine(main).setDefaultValueProvider(new PropertiesDefaultProvider(defaults));
      line.getCommandSpec().version("parlor-standalone version " + Server.version());
      status.complete(line.execute(args));
    } finally {
      status.complete(1);
    }
    System.exit(status.join());
  }

  /**
   * With no locale, as under a service manager or in a container, Java prints a question mark for
   * all but ASCII. The console is read as UTF-8, so there it is written that way too.
   */
  private static PrintStream beyondAscii(PrintStream stream) {
    return stream.charset().equals(US_ASCII) ? new PrintStream(stream, true, UTF_8) : stream;
  }

  @Override
  public Integer call() throws IOException {
    Server.Config config =
        new Server.Config(
            data, world, operators(), setup, System.out::println, () -> stopping = true);
    try {
      if (!World.NAME.matcher(world).matches()) {
        throw new RefusedException(
            "--world needs a name of up to 40 of a-z, 0-9, '-' and '_', such as lobby");
      }
      return new Launcher(config, new Port("--port", port), rcon(), sidecar, () -> stopping)
              .run(ticker)
          ? 0
          : 1;
    } catch (RefusedException refusal) {
      System.err.println("error: " + refusal.reason());
      return 1;
    }
  }

  private @Nullable RconSettings rcon() {
    return rconPort == null
        ? null
        : new RconSettings(
            new Port("--rcon-port", rconPort),
            System.getenv().getOrDefault(RconSettings.PASSWORD_VARIABLE, ""));
  }

  private @Nullable List<String> operators() {
    return ops == null
        ? null
        : Arrays.stream(ops.split(",")).map(String::strip).filter(name -> !name.isEmpty()).toList();
  }

  /** Halts, because Java would otherwise report a clean stop by a signal as a failure. */
  private void finish(CompletableFuture<Integer> status) {
    stopping = true;
    Runtime.getRuntime()
        .halt(status.completeOnTimeout(1, PATIENCE_SECONDS, TimeUnit.SECONDS).join());
  }
}
