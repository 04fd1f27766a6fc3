package dev.sceneloft.runtime.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** {@code string.format}, with C's flags, widths and precisions. */
final class StringFormat {
  private static final Pattern DIRECTIVE =
      Pattern.compile("%([-+ #0]*)(\\d{0,2})(?:\\.(\\d{0,2}))?(.?)", Pattern.DOTALL);
  private static final int DEFAULT_PRECISION = 6;

  private final String flags;
  private final int width;
  private final int precision;
  private final Bytes out;

  private StringFormat(MatchResult directive, Bytes out) {
    this.out = out;
    flags = directive.group(1);
    width = Integer.parseInt("0" + directive.group(2));
    precision = directive.group(3) == null ? -1 : Integer.parseInt("0" + directive.group(3));
  }

  static Varargs format(Varargs arguments) {
    LuaString format = Args.bytes(arguments, 1);
    Matcher directive =
        DIRECTIVE.matcher(new String(format.m_bytes, format.m_offset, format.m_length, ISO_8859_1));
    Bytes out = new Bytes();
    int copied = 0;
    int index = 1;
    while (directive.find()) {
      out.add(format, copied, directive.start());
      copied = directive.end();
      if (directive.group().equals("%%")) {
        out.add('%');
      } else {
        new StringFormat(directive, out).write(directive.group(4), arguments, ++index);
      }
    }
    return out.add(format, copied, format.length()).toLua();
  }

  private void write(String conversion, Varargs arguments, int index) {
    switch (conversion) {
      case "s" -> {
        LuaString text = BaseFunctions.tostring(Args.any(arguments, index)).strvalue();
        pad(precision < 0 || precision >= text.length() ? text : text.substring(0, precision));
      }
      case "c" -> pad(new Bytes().add(Args.integer(arguments, index)).toLua());
      case "q" -> quote(Args.bytes(arguments, index));
      case "d", "i", "u", "o", "x", "X" -> whole(conversion, Args.number(arguments, index), index);
      case "e", "E", "f", "g", "G", "a", "A" -> real(conversion, Args.number(arguments, index));
      default -> throw new LuaError("invalid option '%" + conversion + "' to 'format'");
    }
  }

  private void whole(String conversion, double value, int index) {
    boolean signed = conversion.equals("d") || conversion.equals("i");
    if (!(Math.abs(value) < (signed ? 0x1p63 : 0x1p64)) || (!signed && value <= -1)) {
      throw Args.bad(
          index,
          signed ? "not a number in proper range" : "not a non-negative number in proper range");
    }
    BigInteger number = new BigDecimal(value).toBigInteger();
    boolean hex = conversion.equalsIgnoreCase("x");
    String digits =
        precision == 0 && number.signum() == 0
            ? ""
            : number.abs().toString(hex ? 16 : conversion.equals("o") ? 8 : 10);
    String base =
        !flags.contains("#") || number.signum() == 0
            ? ""
            : hex ? "0x" : conversion.equals("o") ? "0" : "";
    number(
        conversion,
        signed ? sign(number.signum() < 0) : base,
        "0".repeat(Math.max(0, precision - digits.length())) + digits,
        precision < 0);
  }

  private void real(String conversion, double value) {
    int digits = precision < 0 ? DEFAULT_PRECISION : precision;
    double size = Math.abs(value);
    String text =
        !Double.isFinite(value)
            ? NumberText.nonFinite(value)
            : switch (conversion) {
              case "f" ->
                  NumberText.fixed(size, digits) + (digits == 0 && flags.contains("#") ? "." : "");
              case "e", "E" -> NumberText.scientific(size, digits);
              case "g", "G" -> NumberText.general(size, Math.max(digits, 1), flags.contains("#"));
              default -> Double.toHexString(size).replace(".0p", "p").replaceFirst("p(?!-)", "p+");
            };
    number(conversion, sign(value < 0), text, Double.isFinite(value));
  }

  private String sign(boolean negative) {
    return negative ? "-" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
  }

  private void number(String conversion, String prefix, String digits, boolean mayPadWithZeros) {
    int zeros =
        mayPadWithZeros && flags.contains("0") && !flags.contains("-")
            ? width - prefix.length() - digits.length()
            : 0;
    String text = prefix + "0".repeat(Math.max(0, zeros)) + digits;
    pad(
        LuaValue.valueOf(
            Character.isUpperCase(conversion.charAt(0)) ? text.toUpperCase(Locale.ROOT) : text));
  }

  private void pad(LuaString text) {
    String spaces = " ".repeat(Math.max(0, width - text.length()));
    if (flags.contains("-")) {
      out.add(text).add(spaces);
    } else {
      out.add(spaces).add(text);
    }
  }

  private void quote(LuaString text) {
    out.add('"');
    for (int i = 0; i < text.length(); i++) {
      int character = text.luaByte(i);
      if (character == '"' || character == '\\' || character == '\n') {
        out.add('\\').add(character);
      } else if (character < ' ' || character == 0x7f) {
        boolean digitFollows = i + 1 < text.length() && Character.isDigit(text.luaByte(i + 1));
        out.add(String.format(Locale.ROOT, digitFollows ? "\\%03d" : "\\%d", character));
      } else {
        out.add(character);
      }
    }
    out.add('"');
  }
}
