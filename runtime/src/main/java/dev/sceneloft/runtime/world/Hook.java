package dev.sceneloft.runtime.world;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The moments at which a behaviour is called. */
public enum Hook {
  INIT("init"),
  BEGIN("begin"),
  ENABLE("onEnable"),
  DISABLE("onDisable"),
  DESTROY("onDestroy"),
  EARLY_TICK("earlyTick"),
  TICK("tick"),
  FIXED_TICK("fixedTick"),
  POST_PHYSICS("postPhysics"),
  LATE_TICK("lateTick");

  /** The hooks of a frame, in order. */
  public static final List<Hook> PHASES =
      List.of(EARLY_TICK, TICK, FIXED_TICK, POST_PHYSICS, LATE_TICK);

  private static final ClassValue<Set<Hook>> OVERRIDDEN =
      new ClassValue<>() {
        @Override
        protected Set<Hook> computeValue(Class<?> type) {
          Set<String> declared =
              Arrays.stream(type.getMethods())
                  .filter(method -> method.getDeclaringClass() != Behaviour.class)
                  .map(Method::getName)
                  .collect(Collectors.toSet());
          return Arrays.stream(values())
              .filter(hook -> declared.contains(hook.method))
              .collect(Collectors.toUnmodifiableSet());
        }
      };

  private final String method;

  Hook(String method) {
    this.method = method;
  }

  /** Whether it is called each frame, with a time step. */
  public boolean isPhase() {
    return compareTo(EARLY_TICK) >= 0;
  }

  boolean isOverriddenBy(Behaviour behaviour) {
    return OVERRIDDEN.get(behaviour.getClass()).contains(this);
  }
}
