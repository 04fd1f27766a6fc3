package dev.sceneloft.runtime.lua;

/** When Lua functions are compiled to JVM code. It changes their speed and nothing else. */
enum Compilation {
  NEVER,
  /** In the background, once a function has done enough work. */
  WHEN_HOT,
  /** At the first call, which waits for it. */
  ALWAYS;

  static final Compilation CHOSEN =
      switch (System.getenv().getOrDefault("SCENELOFT_COMPILE_LUA", "")) {
        case "never" -> NEVER;
        case "always" -> ALWAYS;
        default -> WHEN_HOT;
      };
}
