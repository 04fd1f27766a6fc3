package dev.sceneloft.player;

import static org.lwjgl.glfw.GLFW.*;

import dev.sceneloft.runtime.input.GamepadState;
import dev.sceneloft.runtime.input.InputQueue;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryStack;

/** Passes the first gamepad to a game. */
final class Gamepad {

  private Gamepad() {}

  /** Without the focus, or without a pad, all is let go. */
  static void poll(boolean focused, InputQueue input) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      GLFWGamepadState state = GLFWGamepadState.calloc(stack);
      for (int pad = GLFW_JOYSTICK_1; focused && pad <= GLFW_JOYSTICK_LAST; pad++) {
        if (glfwGetGamepadState(pad, state)) {
          break;
        }
      }
      pass(state, input);
    }
  }

  static void pass(GLFWGamepadState state, InputQueue input) {
    new GamepadState(
            button -> state.buttons(numberOf(button)) == GLFW_PRESS, axis -> valueOf(axis, state))
        .passTo(input);
  }

  /** GLFW has the same order, but counts the system's own button in the middle of the pad. */
  private static int numberOf(GamepadState.Button button) {
    return button.ordinal() + (button.ordinal() < GLFW_GAMEPAD_BUTTON_GUIDE ? 0 : 1);
  }

  /** GLFW has the same order, but its triggers go from -1. */
  private static double valueOf(GamepadState.Axis axis, GLFWGamepadState state) {
    double value = state.axes(axis.ordinal());
    return axis.ordinal() < GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? value : (value + 1) / 2;
  }
}
