package dev.sceneloft.runtime.lua;

import java.util.Arrays;
import java.util.function.ToIntBiFunction;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Lua's {@code string}. Strings are bytes, and only ASCII has letter case. */
final class StringFunctions {
  private static final int CASE_BIT = 'a' - 'A';

  private StringFunctions() {}

  static Library create() {
    Library string = new Library("string");
    string.define("len", arguments -> LuaValue.valueOf(Args.bytes(arguments, 1).length()));
    string.define(
        "sub",
        arguments ->
            slice(
                Args.bytes(arguments, 1),
                Args.integer(arguments, 2),
                Args.integer(arguments, 3, -1)));
    string.define(
        "upper", arguments -> map(arguments, (text, i) -> flipCase(text.luaByte(i), 'a')));
    string.define(
        "lower", arguments -> map(arguments, (text, i) -> flipCase(text.luaByte(i), 'A')));
    string.define(
        "reverse", arguments -> map(arguments, (text, i) -> text.luaByte(text.length() - 1 - i)));
    string.define("byte", StringFunctions::codes);
    string.define("char", StringFunctions::characters);
    string.define("rep", StringFunctions::repeat);
    string.define("format", StringFormat::format);
    string.define("find", arguments -> PatternFunctions.find(arguments, true));
    string.define("match", arguments -> PatternFunctions.find(arguments, false));
    string.define("gmatch", PatternFunctions::gmatch);
    string.define("gsub", PatternFunctions::gsub);
    return string;
  }

  /** A position from 1, where a negative one counts from the end. */
  static int position(int index, int length) {
    return index >= 0 ? index : (int) Math.max(0, (long) length + index + 1);
  }

  private static LuaString slice(LuaString text, int from, int to) {
    int start = Math.max(position(from, text.length()), 1);
    int end = Math.min(position(to, text.length()), text.length());
    return start > end ? LuaValue.EMPTYSTRING : text.substring(start - 1, end);
  }

  private static int flipCase(int character, char firstLetter) {
    return character >= firstLetter && character < firstLetter + 26
        ? character ^ CASE_BIT
        : character;
  }

  private static Varargs map(Varargs arguments, ToIntBiFunction<LuaString, Integer> byteAt) {
    LuaString text = Args.bytes(arguments, 1);
    byte[] result = new byte[text.length()];
    for (int i = 0; i < result.length; i++) {
      result[i] = (byte) byteAt.applyAsInt(text, i);
    }
    return LuaString.valueUsing(result);
  }

  private static Varargs codes(Varargs arguments) {
    int from = Args.integer(arguments, 2, 1);
    LuaString part = slice(Args.bytes(arguments, 1), from, Args.integer(arguments, 3, from));
    LuaValue[] codes = new LuaValue[part.length()];
    Arrays.setAll(codes, i -> LuaValue.valueOf(part.luaByte(i)));
    return LuaValue.varargsOf(codes);
  }

  private static Varargs characters(Varargs arguments) {
    Bytes result = new Bytes();
    for (int i = 1; i <= arguments.narg(); i++) {
      int code = Args.integer(arguments, i);
      if (code < 0 || code > 0xff) {
        throw Args.bad(i, "value out of range");
      }
      result.add(code);
    }
    return result.toLua();
  }

  private static Varargs repeat(Varargs arguments) {
    LuaString text = Args.bytes(arguments, 1);
    LuaString separator = arguments.isnil(3) ? LuaValue.EMPTYSTRING : Args.bytes(arguments, 3);
    int count = Args.integer(arguments, 2);
    long length = (long) count * (text.length() + separator.length()) - separator.length();
    if (count <= 0 || length <= 0) {
      return LuaValue.EMPTYSTRING;
    }
    CoreFixes.checkLength(length);
    LuaString unit =
        new Bytes().add(text).add(count > 1 ? separator : LuaValue.EMPTYSTRING).toLua();
    byte[] result = new byte[(int) length];
    unit.copyInto(0, result, 0, unit.length());
    for (int done = unit.length(); done < length; done *= 2) {
      System.arraycopy(result, 0, result, done, (int) Math.min(done, length - done));
    }
    return LuaString.valueUsing(result);
  }
}
