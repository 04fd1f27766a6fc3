package dev.sceneloft.player;

import static org.lwjgl.glfw.GLFW.*;

import dev.sceneloft.runtime.input.Buttons;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What scripts call each of GLFW's keys. Both go by the positions on a US keyboard. */
final class KeyNames {
  private static final Map<Integer, String> NAMED =
      Map.ofEntries(
          Map.entry(GLFW_KEY_SPACE, "space"),
          Map.entry(GLFW_KEY_ENTER, "enter"),
          Map.entry(GLFW_KEY_KP_ENTER, "enter"),
          Map.entry(GLFW_KEY_ESCAPE, "escape"),
          Map.entry(GLFW_KEY_TAB, "tab"),
          Map.entry(GLFW_KEY_BACKSPACE, "backspace"),
          Map.entry(GLFW_KEY_LEFT_SHIFT, "shift"),
          Map.entry(GLFW_KEY_RIGHT_SHIFT, "shift"),
          Map.entry(GLFW_KEY_LEFT_CONTROL, "ctrl"),
          Map.entry(GLFW_KEY_RIGHT_CONTROL, "ctrl"),
          Map.entry(GLFW_KEY_LEFT_ALT, "alt"),
          Map.entry(GLFW_KEY_RIGHT_ALT, "alt"),
          Map.entry(GLFW_KEY_LEFT_SUPER, "meta"),
          Map.entry(GLFW_KEY_RIGHT_SUPER, "meta"),
          Map.entry(GLFW_KEY_CAPS_LOCK, "capslock"),
          Map.entry(GLFW_KEY_LEFT, "left"),
          Map.entry(GLFW_KEY_RIGHT, "right"),
          Map.entry(GLFW_KEY_UP, "up"),
          Map.entry(GLFW_KEY_DOWN, "down"),
          Map.entry(GLFW_KEY_INSERT, "insert"),
          Map.entry(GLFW_KEY_DELETE, "delete"),
          Map.entry(GLFW_KEY_HOME, "home"),
          Map.entry(GLFW_KEY_END, "end"),
          Map.entry(GLFW_KEY_PAGE_UP, "pageup"),
          Map.entry(GLFW_KEY_PAGE_DOWN, "pagedown"),
          Map.entry(GLFW_KEY_MINUS, "minus"),
          Map.entry(GLFW_KEY_EQUAL, "equals"),
          Map.entry(GLFW_KEY_COMMA, "comma"),
          Map.entry(GLFW_KEY_PERIOD, "period"),
          Map.entry(GLFW_KEY_SLASH, "slash"),
          Map.entry(GLFW_KEY_BACKSLASH, "backslash"),
          Map.entry(GLFW_KEY_SEMICOLON, "semicolon"),
          Map.entry(GLFW_KEY_APOSTROPHE, "quote"),
          Map.entry(GLFW_KEY_GRAVE_ACCENT, "backquote"),
          Map.entry(GLFW_KEY_LEFT_BRACKET, "leftbracket"),
          Map.entry(GLFW_KEY_RIGHT_BRACKET, "rightbracket"));

  private KeyNames() {}

  /** Null for a key that scripts do not know. */
  static @Nullable String of(int key) {
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
      return "f" + (key - GLFW_KEY_F1 + 1);
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
      return "numpad" + (key - GLFW_KEY_KP_0);
    }
    boolean isCharacter =
        (key >= GLFW_KEY_A && key <= GLFW_KEY_Z) || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9);
    return isCharacter ? Buttons.find(Character.toString(key)) : NAMED.get(key);
  }
}
