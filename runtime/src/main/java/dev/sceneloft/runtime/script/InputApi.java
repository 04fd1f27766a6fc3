package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.input.Buttons;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.problem.BadInput;
import java.util.List;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The {@code input} table. */
final class InputApi {
  private static final List<String> STICKS = List.of("left", "right");

  private InputApi() {}

  static Members<LuaHost> create() {
    Members<LuaHost> api =
        Members.ofTable(
            "input",
            "Keyboard, mouse and gamepad. A key is named by what a US keyboard has in its position. In `fixedUpdate` and contact hooks, \"this frame\" means since the last fixed step. Button names: "
                + Buttons.choices()
                + ".");
    api.function(
        "key(name: string): boolean",
        "Whether a button is held.",
        Access.LOCAL,
        (host, arguments) -> LuaValue.valueOf(host.world.input().isHeld(button(arguments, 1))));
    api.function(
        "pressed(name: string): boolean",
        "Whether a button went down in this frame.",
        Access.LOCAL,
        (host, arguments) -> LuaValue.valueOf(host.world.input().wasPressed(button(arguments, 1))));
    api.function(
        "released(name: string): boolean",
        "Whether a button came up in this frame.",
        Access.LOCAL,
        (host, arguments) ->
            LuaValue.valueOf(host.world.input().wasReleased(button(arguments, 1))));
    api.function(
        "axis(negative: string, positive: string): number",
        "-1, 0 or 1, from two buttons.",
        Access.LOCAL,
        (host, arguments) -> {
          Input input = host.world.input();
          return LuaValue.valueOf(
              (input.isHeld(button(arguments, 2)) ? 1 : 0)
                  - (input.isHeld(button(arguments, 1)) ? 1 : 0));
        });
    api.function(
        "button(number: integer): boolean",
        "Whether a mouse button is held: 0 left, 1 right, 2 middle.",
        Access.LOCAL,
        (host, arguments) -> LuaValue.valueOf(host.world.input().isHeld(mouseButton(arguments))));
    api.function(
        "clicked(number: integer): boolean",
        "Whether a mouse button went down in this frame.",
        Access.LOCAL,
        (host, arguments) ->
            LuaValue.valueOf(host.world.input().wasPressed(mouseButton(arguments))));
    api.function(
        "mouse(): number, number",
        "The pointer, in pixels from the top left of the view.",
        Access.LOCAL,
        (host, _) -> pair(host.world.input().mouse()));
    api.function(
        "mouse_delta(): number, number",
        "How far the pointer moved in this frame.",
        Access.LOCAL,
        (host, _) -> pair(host.world.input().mouseDelta()));
    api.function(
        "scroll(): number",
        "Notches of the wheel in this frame; positive is away from you.",
        Access.LOCAL,
        (host, _) -> LuaValue.valueOf(host.world.input().scroll()));
    api.function(
        "stick(side: string): number, number",
        "The tilt of the `left` or `right` stick.",
        Access.LOCAL,
        (host, arguments) -> {
          String side = Args.text(arguments, 1);
          if (!STICKS.contains(side)) {
            throw BadInput.unknown("stick", side, STICKS);
          }
          return pair(host.world.input().stick(side));
        });
    api.action(
        "setMouseLocked(locked: boolean)",
        "Hides the pointer and holds it in the view. Esc lets it go.",
        Access.LOCAL,
        (host, arguments) -> {
          boolean locked = arguments.toboolean(1);
          host.world.effect(() -> host.world.input().setMouseLocked(locked));
        });
    return api;
  }

  private static String button(Varargs arguments, int index) {
    return Buttons.require(Args.text(arguments, index));
  }

  private static String mouseButton(Varargs arguments) {
    int number = Args.integer(arguments, 1);
    if (number < 0 || number >= Buttons.MOUSE.size()) {
      throw BadInput.unknown(
          "mouse button", Integer.toString(number), List.of("0 (left)", "1 (right)", "2 (middle)"));
    }
    return Buttons.MOUSE.get(number);
  }

  private static Varargs pair(Input.Point point) {
    return LuaValue.varargsOf(LuaValue.valueOf(point.x()), LuaValue.valueOf(point.y()));
  }
}
