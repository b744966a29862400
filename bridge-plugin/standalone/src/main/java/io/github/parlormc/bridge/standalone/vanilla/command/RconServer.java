package io.github.parlormc.bridge.standalone.vanilla.command;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.function.UnaryOperator;

/**
 * RCON with vanilla's habits, so that a client that works here works there: a request must arrive
 * alone and whole, and a long reply is cut up with nothing to mark its end.
 */
public final class RconServer {
  private static final int RESPONSE = 0;
  private static final int COMMAND = 2;
  private static final int LOGIN_RESPONSE = 2;
  private static final int LOGIN = 3;
  private static final int REFUSED = -1;
  private static final int REQUEST_BYTES = 1460;
  private static final int REPLY_CHARS = 4096;

  /** A length, an id and a type before the text, and two zeros after it. */
  private static final int FRAMING = 14;

  private final ServerSocket listener;
  private final byte[] password;
  private final UnaryOperator<String> commands;

  /** {@code commands} is called on a connection's own thread, and waits for the answer. */
  public RconServer(ServerSocket listener, String password, UnaryOperator<String> commands) {
    this.listener = listener;
    this.password = password.getBytes(UTF_8);
    this.commands = commands;
  }

  /** Serves until the listener is closed. */
  public void start() {
    Thread.ofVirtual().name("parlor-rcon").start(this::accept);
  }

  private void accept() {
    try {
      while (true) {
        Socket client = listener.accept();
        Thread.ofVirtual().name("parlor-rcon-client").start(() -> serve(client));
      }
    } catch (IOException _) {
      // The server is stopping.
    }
  }

  private void serve(Socket client) {
    try (client) {
      OutputStream out = client.getOutputStream();
      ByteBuffer request = ByteBuffer.allocate(REQUEST_BYTES).order(LITTLE_ENDIAN);
      boolean admitted = false;
      while (true) {
        int size = client.getInputStream().read(request.array());
        if (size < FRAMING || request.getInt(0) != size - Integer.BYTES) {
          return;
        }
        int id = request.getInt(4);
        int type = request.getInt(8);
        String text = new String(request.array(), 12, size - FRAMING, UTF_8);
        if (type == LOGIN) {
          admitted = MessageDigest.isEqual(text.getBytes(UTF_8), password);
          send(out, admitted ? id : REFUSED, LOGIN_RESPONSE, "");
        } else if (type != COMMAND) {
          reply(out, id, "Unknown request " + Integer.toHexString(type));
        } else if (admitted) {
          reply(out, id, text.isBlank() ? "" : commands.apply(text));
        } else {
          send(out, REFUSED, LOGIN_RESPONSE, "");
        }
      }
    } catch (IOException _) {
      // The client has gone.
    }
  }

  private static void reply(OutputStream out, int id, String text) throws IOException {
    int from = 0;
    do {
      send(out, id, RESPONSE, text.substring(from, Math.min(from + REPLY_CHARS, text.length())));
      from += REPLY_CHARS;
    } while (from < text.length());
  }

  private static void send(OutputStream out, int id, int type, String text) throws IOException {
    byte[] body = text.getBytes(UTF_8);
    ByteBuffer packet = ByteBuffer.allocate(FRAMING + body.length).order(LITTLE_ENDIAN);
    packet.putInt(packet.capacity() - Integer.BYTES).putInt(id).putInt(type).put(body);
    out.write(packet.array());
  }
}
