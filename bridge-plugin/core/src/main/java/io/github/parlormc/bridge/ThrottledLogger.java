package io.github.parlormc.bridge;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/**
 * A logger that cuts each message to one short line and limits repeats, so that bad input can't
 * fill the disk. Any thread may use it.
 */
@SuppressWarnings("serial") // A logger is serializable only by inheritance.
final class ThrottledLogger extends LegacyAbstractLogger {
  private static final int LIKE_LINES_A_MINUTE = 100;
  private static final int LONGEST_LINE = 2000;
  private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}");

  private final Logger log;
  private final LongSupplier nanos;

  /** Lines since the start of a minute, by their pattern, which is a constant. */
  private final Map<String, Integer> counts = new HashMap<>();

  private long since;

  ThrottledLogger(Logger log, LongSupplier nanos) {
    this.log = log;
    this.nanos = nanos;
    since = nanos.getAsLong();
  }

  @Override
  protected void handleNormalizedLoggingCall(
      Level level,
      @Nullable Marker marker,
      String pattern,
      Object @Nullable [] arguments,
      @Nullable Throwable failure) {
    int count = count(pattern);
    if (count > LIKE_LINES_A_MINUTE) {
      return;
    }
    String whole = MessageFormatter.basicArrayFormat(pattern, arguments);
    String line =
        CONTROLS.matcher(whole.substring(0, Math.min(whole.length(), LONGEST_LINE))).replaceAll("?")
            + (count == LIKE_LINES_A_MINUTE
                ? " (more lines like this are left out for up to a minute)"
                : "");
    switch (level) {
      case ERROR -> log.error(line, failure);
      case WARN -> log.warn(line, failure);
      case INFO -> log.info(line, failure);
      case DEBUG, TRACE -> log.debug(line, failure);
    }
  }

  private synchronized int count(String pattern) {
    long now = nanos.getAsLong();
    if (now - since >= TimeUnit.MINUTES.toNanos(1)) {
      since = now;
      counts.clear();
    }
    return counts.merge(pattern, 1, Integer::sum);
  }

  @Override
  protected @Nullable String getFullyQualifiedCallerName() {
    return null;
  }

  @Override
  public boolean isTraceEnabled() {
    return log.isTraceEnabled();
  }

  @Override
  public boolean isDebugEnabled() {
    return log.isDebugEnabled();
  }

  @Override
  public boolean isInfoEnabled() {
    return log.isInfoEnabled();
  }

  @Override
  public boolean isWarnEnabled() {
    return log.isWarnEnabled();
  }

  @Override
  public boolean isErrorEnabled() {
    return log.isErrorEnabled();
  }
}
