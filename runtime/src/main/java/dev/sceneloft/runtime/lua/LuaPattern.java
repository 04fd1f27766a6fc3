package dev.sceneloft.runtime.lua;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;

/** A Lua pattern, parsed into items. Each item that takes a character is a set of bytes. */
final class LuaPattern {
  private static final int MAX_CAPTURES = 32;

  /** One part of a pattern. */
  sealed interface Item {}

  /** Between {@code least} and {@code most} bytes of a set; as many as it can, unless lazy. */
  record Run(BitSet set, int least, int most, boolean lazy) implements Item {}

  /** The start of a capture, or its end. */
  record Mark(int capture, boolean opens) implements Item {}

  /** {@code %bxy}. */
  record Balanced(int open, int close) implements Item {}

  /** {@code %f[set]}. */
  record Frontier(BitSet set) implements Item {}

  /** {@code %1}: what a capture matched, again. */
  record Again(int capture) implements Item {}

  /** A final {@code $}. */
  record End() implements Item {}

  final List<Item> items = new ArrayList<>();

  /** The captures written {@code ()}, which give a position. */
  final BitSet positional = new BitSet();

  final boolean anchored;
  int captures;

  private final LuaString text;
  private final Deque<Integer> open = new ArrayDeque<>();
  private int at;

  LuaPattern(LuaString text, boolean mayAnchor) {
    this.text = text;
    anchored = mayAnchor && peek(0) == '^';
    at = anchored ? 1 : 0;
    while (at < text.length()) {
      items.add(item());
    }
    if (!open.isEmpty()) {
      throw new LuaError("unfinished capture");
    }
  }

  private Item item() {
    if (peek(0) == '(') {
      if (captures == MAX_CAPTURES) {
        throw new LuaError("too many captures");
      }
      positional.set(captures, peek(1) == ')');
      open.push(captures);
      at++;
      return new Mark(captures++, true);
    } else if (peek(0) == ')') {
      if (open.isEmpty()) {
        throw new LuaError("invalid pattern capture");
      }
      at++;
      return new Mark(open.pop(), false);
    } else if (peek(0) == '$' && peek(1) < 0) {
      at++;
      return new End();
    } else if (peek(0) == '%' && (peek(1) == 'b' || peek(1) == 'f' || Character.isDigit(peek(1)))) {
      at += 2;
      return special(peek(-1));
    }
    BitSet set = single();
    int quantifier = "*+-?".indexOf(peek(0)) < 0 ? 0 : text.luaByte(at++);
    return new Run(
        set,
        quantifier == 0 || quantifier == '+' ? 1 : 0,
        quantifier == 0 || quantifier == '?' ? 1 : Integer.MAX_VALUE,
        quantifier == '-');
  }

  @SuppressWarnings("OrphanedFormatString") // These are pattern items, not format specifiers.
  private Item special(int letter) {
    if (letter == 'b') {
      return new Balanced(take("missing arguments to '%b'"), take("missing arguments to '%b'"));
    }
    if (letter == 'f') {
      if (peek(0) != '[') {
        throw new LuaError("missing '[' after '%f' in pattern");
      }
      return new Frontier(single());
    }
    int capture = letter - '1';
    if (capture < 0 || capture >= captures || open.contains(capture)) {
      throw new LuaError("invalid capture index %" + (capture + 1));
    }
    return new Again(capture);
  }

  private BitSet single() {
    BitSet set = new BitSet(256);
    int first = text.luaByte(at++);
    switch (first) {
      case '.' -> set.set(0, 256);
      case '%' -> addClass(set, take("ends with '%'"));
      case '[' -> addBracket(set);
      default -> set.set(first);
    }
    return set;
  }

  private void addBracket(BitSet set) {
    boolean negated = peek(0) == '^';
    at += negated ? 1 : 0;
    do {
      int first = take("missing ']'");
      if (first == '%') {
        addClass(set, take("missing ']'"));
      } else if (peek(0) == '-' && peek(1) != ']' && peek(1) >= 0) {
        set.set(first, Math.max(first, peek(1) + 1));
        at += 2;
      } else {
        set.set(first);
      }
    } while (peek(0) != ']');
    at++;
    if (negated) {
      set.flip(0, 256);
    }
  }

  private static void addClass(BitSet set, int letter) {
    String ranges =
        letter >= 0x80
            ? ""
            : switch (Character.toLowerCase(letter)) {
              case 'a' -> "azAZ";
              case 'c' -> "\0\37\177\177";
              case 'd' -> "09";
              case 'g' -> "!~";
              case 'l' -> "az";
              case 'p' -> "!/:@[`{~";
              case 's' -> "\t\r  ";
              case 'u' -> "AZ";
              case 'w' -> "azAZ09";
              case 'x' -> "afAF09";
              case 'z' -> "\0\0";
              default -> "";
            };
    BitSet members = new BitSet(256);
    for (int i = 0; i < ranges.length(); i += 2) {
      members.set(ranges.charAt(i), ranges.charAt(i + 1) + 1);
    }
    if (ranges.isEmpty()) {
      members.set(letter);
    } else if (Character.isUpperCase(letter)) {
      members.flip(0, 256);
    }
    set.or(members);
  }

  private int peek(int ahead) {
    return at + ahead < text.length() ? text.luaByte(at + ahead) : -1;
  }

  private int take(String whatIsWrong) {
    if (at >= text.length()) {
      throw new LuaError("malformed pattern (" + whatIsWrong + ")");
    }
    return text.luaByte(at++);
  }
}
