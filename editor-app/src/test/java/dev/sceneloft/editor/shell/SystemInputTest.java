package dev.sceneloft.editor.shell;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLJoystick.*;

import dev.sceneloft.editor.platform.Gamepads;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.view.Viewpoint;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.fxmisc.richtext.CodeArea;
import org.joml.Vector3d;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

/** Keys are named here by what a US keyboard has in their place. */
@EnabledOnOs(OS.LINUX)
class SystemInputTest extends InWindow {
  @AutoClose private final Desk desk = new Desk();

  @Test
  void gameKeysArePositionsAndNoneSticks() {
    play(
        """
        function update()
          for _, key in ipairs({'w', 'a', 'z', '2', 'leftbracket', 'equals', 'alt', 'shift'}) do
            if input.pressed(key) then log('+' .. key) end
            if input.released(key) then log('-' .. key) end
          end
        end\
        """);
    for (String layout : List.of("fr", "de", "ru", "us(dvorak)")) {
      desk.useLayout(layout);
      // The last two are dead keys in French and in German.
      Map.of("w", "w", "a", "a", "z", "z", "2", "2", "[", "leftbracket", "=", "equals")
          .forEach((key, name) -> logs(() -> desk.press(key), "+" + name, "-" + name));
    }
    desk.useLayout("fr");
    logs(() -> desk.down("w"), "+w");
    logs(() -> desk.down("altgr"), "+alt");
    logs(() -> desk.down("shift"), "+shift");
    desk.useLayout("ru");
    logs(() -> desk.up("w"), "-w");
    logs(() -> desk.up("altgr"), "-alt");
    logs(() -> desk.up("shift"), "-shift");
  }

  @Test
  void shortcutsAndFlyingWorkOnEveryLayout() {
    project.scene("{'id': 'a'}");
    open();
    desk.useLayout("fr");
    desk.press("5");
    awaitChecked("orthographic", true);
    desk.press("5");
    awaitChecked("orthographic", false);
    desk.press("e");
    awaitChecked("tool.rotate", true);
    desk.press("z");
    awaitChecked("tool.move", true);
    fliesForward("w");
    desk.useLayout("ru");
    desk.press("r");
    awaitChecked("tool.scale", true);
    fliesForward("w");
    desk.useLayout("de");
    // The euro sign is no E.
    desk.press("altgr", "e");
    desk.press("z");
    awaitChecked("snap", true);
    awaitChecked("tool.scale", true);
  }

  @Test
  void textIsEditedInRussianAndCommentedInGerman() {
    project.script("s", "x = 1").scene("{'id': 'a', " + running("s") + "}");
    open();
    desk.useLayout("ru");
    desk.press("ctrl", "k");
    user.await("the filter", () -> focused() instanceof TextField);
    copiesPastesAndUndoes(((TextField) User.see(this::focused))::getText);
    desk.press("escape");
    User.act(() -> user.window.commands().run("open"));
    desk.useLayout("us");
    user.type("s.lua\n");
    user.await("the script", () -> focused() instanceof CodeArea);
    CodeArea code = (CodeArea) User.see(this::focused);
    desk.useLayout("ru");
    desk.press("ctrl", "a");
    copiesPastesAndUndoes(code::getText);
    desk.useLayout("de");
    desk.press("ctrl", "shift", "7");
    user.await("the comment", () -> code.getText().startsWith("--"));
  }

  @Test
  void deadKeysPutTheirAccentsOn() {
    project.script("s", "").scene("{'id': 'a'}");
    open();
    desk.press("ctrl", "k");
    user.await("the filter", () -> focused() instanceof TextField);
    typesAccents(((TextField) User.see(this::focused))::getText);
    desk.press("escape");
    desk.useLayout("us");
    User.act(() -> user.window.commands().run("open"));
    user.type("s.lua\n");
    user.await("the script", () -> focused() instanceof CodeArea);
    typesAccents(((CodeArea) User.see(this::focused))::getText);
  }

  private void typesAccents(Supplier<String> text) {
    desk.useLayout("fr");
    desk.press("[");
    desk.press("e");
    desk.press("t");
    desk.press("shift", "[");
    desk.press("i");
    user.await("the accents", () -> text.get().equals("êtï"));
  }

  @Test
  void theKeysDialogShowsWhatToPressAndStoredFlyingKeysKeepTheirLetters() throws IOException {
    Files.writeString(
        Files.createDirectories(project.open().root().resolveSibling("data"))
            .resolve("preferences.json"),
        "{\"keys\": {\"fly.forward\": \"M\"}}");
    project.scene("{'id': 'a'}");
    desk.useLayout("fr");
    open();
    fliesForward(";");
    user.choose("Edit", "Keyboard Shortcuts…");
    search("Comment");
    user.find("#keys .key", "Ctrl+Shift+:");
    search("Fly Left");
    user.click(user.at("#keys .key", "Q"));
    desk.press(";");
    user.find(".label", "Fly Forward had that key, and now has none.");
    user.find("#keys .key", "M");
    assertThat(User.see(() -> user.window.commands().keymap().keyOf("fly.left")))
        .isEqualTo("Position Semicolon");
  }

  @Test
  void aHeldPointerStaysPutWhileAllMovementReachesTheGame() {
    play(
        """
        local x, y = 0, 0
        function start() input.setMouseLocked(true) end
        function update()
          local dx, dy = input.mouse_delta()
          x, y = x + dx, y + dy
          if input.released('mouse_left') then log(x .. ' ' .. y) end
        end\
        """);
    Node game = user.find("#game", null);
    user.await("the pointer to be held", () -> Cursor.NONE.equals(game.getCursor()));
    String middle = desk.pointer();
    desk.moveMouse(3000, -20);
    desk.moveMouse(0, 7);
    logs(desk::click, "3000 -13");
    desk.moveMouse(5, 0);
    assertThat(desk.pointer()).isEqualTo(middle);

    desk.press("escape");
    user.await("the pointer to be free", () -> game.getCursor() == null);
    desk.moveMouse(30, 30);
    assertThat(desk.pointer()).isNotEqualTo(middle);
    User.act(() -> user.workspace.console().clear());
    user.carry(
        user.at("#game", null).add(40, 0), user.at("#game", null).add(40, 0), MouseButton.PRIMARY);
    user.await("the pointer to be held again", () -> Cursor.NONE.equals(game.getCursor()));
    desk.moveMouse(-1005, 13);
    logs(() -> user.letGo(MouseButton.PRIMARY), "2000 0");
    assertThat(desk.pointer()).isEqualTo(middle);
  }

  @Test
  @SuppressWarnings("LockOnNonEnclosingClassLiteral") // SDL starts and stops under that lock.
  void aGamepadThatIsPluggedInDuringPlayReachesTheGame() {
    play(
        """
        local was = ''
        function update()
          local x, y = input.stick('left')
          local now = ('%s %s %.1f %.1f %.1f'):format(tostring(input.key('pad_left')), tostring(input.key('pad_rt')), x + 0, y, (input.stick('right')))
          if now ~= was then was = now log(now) end
        end\
        """);
    synchronized (Gamepads.class) {
      assertThat(SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD)).isTrue();
    }
    SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.create();
    SDL_INIT_INTERFACE(description);
    description.type((short) SDL_JOYSTICK_TYPE_GAMEPAD).naxes((short) 6).nbuttons((short) 15);
    // LWJGL's own method insists on callbacks that SDL leaves optional.
    int id = JNI.invokePI(description.address(), SDLJoystick.Functions.AttachVirtualJoystick);
    long pad = SDL_OpenJoystick(id);
    logs(
        () -> {
          SDL_LockJoysticks();
          SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_DPAD_LEFT, true);
          SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
          SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, Short.MIN_VALUE);
          SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHTX, (short) 3000);
          SDL_UnlockJoysticks();
        },
        "true true 0.0 1.0 0.0");
    SDL_CloseJoystick(pad);
    logs(() -> SDL_DetachVirtualJoystick(id), "false false 0.0 0.0 0.0");
    synchronized (Gamepads.class) {
      SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
    }
  }

  private void play(String script) {
    project.script("s", script).scene("{'id': 'a', " + running("s") + "}");
    open();
    user.press(KeyCode.F5);
    Node game = user.find("#game", null);
    user.await(
        "the game",
        () ->
            game.isFocused()
                && user.workspace.play().frame() != null
                && user.workspace.play().frame().number() > 0);
  }

  /** Does something, and waits until the game's log ends with some lines. */
  private void logs(Runnable action, String... lines) {
    User.act(() -> user.workspace.console().clear());
    action.run();
    user.await(
        Arrays.toString(lines),
        () ->
            user.workspace.console().messages().stream()
                .map(Message::text)
                .collect(Collectors.joining("|", "|", ""))
                .endsWith("|" + String.join("|", lines)));
  }

  private void awaitChecked(String command, boolean checked) {
    user.await(
        command, () -> user.window.commands().get(command).checked().getAsBoolean() == checked);
  }

  private void fliesForward(String key) {
    Point2D middle = user.at("#viewport", null);
    user.carry(middle, middle, MouseButton.SECONDARY);
    Viewpoint from = User.see(user.window.viewport()::viewpoint);
    desk.down(key);
    user.await("the flight", () -> !user.window.viewport().viewpoint().eye().equals(from.eye()));
    desk.up(key);
    user.letGo(MouseButton.SECONDARY);
    Vector3d way =
        User.see(user.window.viewport()::viewpoint)
            .eye()
            .toVector()
            .sub(from.eye().toVector())
            .normalize();
    assertThat(way.dot(from.orientation().transform(new Vector3d(0, 0, -1))))
        .isCloseTo(1, within(1e-6));
  }

  private void copiesPastesAndUndoes(Supplier<String> text) {
    desk.press("f");
    user.await("a letter", () -> text.get().equals("а"));
    desk.press("ctrl", "a");
    desk.press("ctrl", "c");
    desk.press(",");
    desk.press("ctrl", "v");
    user.await("the paste", () -> text.get().equals("ба"));
    desk.press("ctrl", "z");
    user.await("the undo", () -> !text.get().equals("ба"));
    assertThat(User.see(text)).isIn("б", "а", "", "x = 1");
  }

  private void search(String text) {
    TextField field = (TextField) user.find("#keys-search", null);
    User.act(() -> field.setText(text));
  }

  private Node focused() {
    return user.window.stage().getScene().getFocusOwner();
  }
}
