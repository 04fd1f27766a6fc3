package dev.sceneloft.editor.platform;

import static org.lwjgl.sdl.SDLGamepad.*;

import dev.sceneloft.runtime.input.GamepadState;
import dev.sceneloft.runtime.input.InputQueue;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;

/**
 * Passes the first gamepad to the game that has the keyboard. GLFW cannot run beside JavaFX on
 * every system, so this uses SDL, which needs no window. It has a thread of its own, because a look
 * for devices can be slow, and it is not loaded before the first Play.
 */
public final class Gamepads {
  private static final long POLL_MILLISECONDS = 4;

  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("gamepad").daemon().factory());
  private final Consumer<String> warnings;

  // These two are the JavaFX thread's.
  private @Nullable InputQueue game;
  private @Nullable ScheduledFuture<?> polling;

  // These three are the gamepad thread's.
  private boolean tried;
  private boolean started;
  private long pad;

  Gamepads(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /** Gives a game the gamepad, and takes it from the game that had it. */
  public void connect(InputQueue input) {
    if (!input.equals(game) && !thread.isShutdown()) {
      Optional.ofNullable(game).ifPresent(this::disconnect);
      game = input;
      polling =
          thread.scheduleWithFixedDelay(
              () -> read().passTo(input), 0, POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
    }
  }

  /** If a game has the gamepad, it sees all let go, and no more. */
  public void disconnect(InputQueue input) {
    if (input.equals(game) && polling != null) {
      polling.cancel(false);
      game = null;
      thread.execute(() -> GamepadState.AT_REST.passTo(input));
    }
  }

  void close() {
    Optional.ofNullable(game).ifPresent(this::disconnect);
    if (!thread.isShutdown()) {
      thread.execute(this::stop);
      thread.shutdown();
    }
  }

  private GamepadState read() {
    if (!tried) {
      tried = true;
      start();
    }
    if (!started) {
      return GamepadState.AT_REST;
    }
    SDL_UpdateGamepads();
    SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
    if (pad == 0 || !SDL_GamepadConnected(pad)) {
      openFirst();
    }
    return pad == 0
        ? GamepadState.AT_REST
        : new GamepadState(
            button -> SDL_GetGamepadButton(pad, numberOf(button)),
            // SDL's axes are in the same order, and its triggers also go from 0.
            axis -> SDL_GetGamepadAxis(pad, axis.ordinal()) / (double) Short.MAX_VALUE);
  }

  private static int numberOf(GamepadState.Button button) {
    return switch (button) {
      case A -> SDL_GAMEPAD_BUTTON_SOUTH;
      case B -> SDL_GAMEPAD_BUTTON_EAST;
      case X -> SDL_GAMEPAD_BUTTON_WEST;
      case Y -> SDL_GAMEPAD_BUTTON_NORTH;
      case LB -> SDL_GAMEPAD_BUTTON_LEFT_SHOULDER;
      case RB -> SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER;
      case BACK -> SDL_GAMEPAD_BUTTON_BACK;
      case START -> SDL_GAMEPAD_BUTTON_START;
      case LS -> SDL_GAMEPAD_BUTTON_LEFT_STICK;
      case RS -> SDL_GAMEPAD_BUTTON_RIGHT_STICK;
      case UP -> SDL_GAMEPAD_BUTTON_DPAD_UP;
      case RIGHT -> SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
      case DOWN -> SDL_GAMEPAD_BUTTON_DPAD_DOWN;
      case LEFT -> SDL_GAMEPAD_BUTTON_DPAD_LEFT;
    };
  }

  private void openFirst() {
    closePad();
    IntBuffer all = SDL_GetGamepads();
    if (all != null) {
      for (int i = 0; i < all.limit() && pad == 0; i++) {
        pad = SDL_OpenGamepad(all.get(i));
      }
      SDLStdinc.SDL_free(all);
    }
  }

  private void closePad() {
    if (pad != 0) {
      SDL_CloseGamepad(pad);
      pad = 0;
    }
  }

  private void start() {
    try {
      // The last project's window may still be stopping SDL.
      synchronized (Gamepads.class) {
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        started = SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
      }
      if (!started) {
        warnings.accept("Gamepads cannot be read: " + SDLError.SDL_GetError());
      }
    } catch (LinkageError failure) {
      warnings.accept("Gamepads cannot be read: " + failure);
    }
  }

  private void stop() {
    if (started) {
      synchronized (Gamepads.class) {
        closePad();
        SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
      }
    }
  }
}
