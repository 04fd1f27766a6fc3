package dev.sceneloft.runtime.lua;

import java.io.ByteArrayOutputStream;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Builds a Lua string, within the limit on its length. */
final class Bytes {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  Bytes add(int value) {
    CoreFixes.checkLength(bytes.size() + 1L);
    bytes.write(value);
    return this;
  }

  Bytes add(LuaString text) {
    return add(text, 0, text.m_length);
  }

  Bytes add(LuaString text, int from, int to) {
    CoreFixes.checkLength((long) bytes.size() + to - from);
    bytes.write(text.m_bytes, text.m_offset + from, to - from);
    return this;
  }

  Bytes add(String text) {
    return add(LuaValue.valueOf(text));
  }

  LuaString toLua() {
    return LuaString.valueUsing(bytes.toByteArray());
  }
}
