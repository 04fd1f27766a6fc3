package dev.sceneloft.editor.example;

import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.RefTo;
import dev.sceneloft.runtime.value.Ref;
import java.util.List;

/** The component. Files, the Inspector, Lua and the checks of references all follow from this. */
@Help("Flashes a lamp.")
public record Beacon(
    @Help("The lamp that it flashes.") @RefTo(component = PointLight.class) Ref lamp,
    @Help("How far it can be seen.") @Range(min = 0.5, max = 50, unit = "m") double radius,
    @Help("Its signal, which repeats.") List<Flash> flashes) {
  public static final ComponentType<Beacon> TYPE = new ComponentType<>(Beacon.class);

  /** One step of the signal. */
  public record Flash(
      @Range(min = 0, unit = "s") double seconds, @Range(min = 0) double intensity) {
    public Flash() {
      this(0.5, 1);
    }
  }

  public Beacon() {
    this(Ref.UNWIRED, 2, List.of());
  }

  /** The seconds after which the signal repeats. */
  public double period() {
    return flashes.stream().mapToDouble(Flash::seconds).sum();
  }

  double intensityAt(double seconds) {
    double left = seconds % period();
    for (Flash flash : flashes) {
      left -= flash.seconds();
      if (left < 0) {
        return flash.intensity();
      }
    }
    return 0;
  }
}
