package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * The sky as a disc on the screen, with the sun on it: overhead in the middle, and at the horizon
 * on the rim. Up on the disc is the way that the view faces.
 *
 * @param sunlight the direction in which it travels
 */
public record SunDial(Viewpoint view, Vector2dc centre, Vec3 sunlight) {
  public static final double RADIUS = 38;
  public static final double SUN_RADIUS = 10;

  /** Where the sun is on the screen. One that has set is on the rim. */
  public Vector2d sun() {
    double turn = bearing() + view.rotation().y();
    return new Vector2d(Math.sin(turn), -Math.cos(turn))
        .mul(RADIUS * Math.min(1, 1 - elevation() / (Math.PI / 2)))
        .add(centre);
  }

  public boolean isSunAt(Vector2dc pointer) {
    return sun().distance(pointer) <= SUN_RADIUS;
  }

  /** With the sun at a point of the screen, or as near as the rim and snapping let it be. */
  public SunDial withSunAt(Vector2dc point, Snapping snapping) {
    Vector2d out = point.sub(centre, new Vector2d());
    double up = inSteps(Math.max(0, 1 - out.length() / RADIUS) * Math.PI / 2, snapping);
    double around = inSteps(Math.atan2(out.x, -out.y) - view.rotation().y(), snapping);
    Vec3 light =
        new Vec3(-Math.sin(around) * Math.cos(up), -Math.sin(up), Math.cos(around) * Math.cos(up));
    return new SunDial(view, centre, light.map(part -> Numbers.round(part, 3)));
  }

  /** Gives the scene this sunlight. */
  public Edit edit() {
    return ValueEdits.setInScene(List.of(Keys.LIGHTING, "sunDirection"), sunlight);
  }

  public String readout() {
    return "Sun "
        + Math.round(Math.toDegrees(elevation()))
        + "° high, bearing "
        + Math.floorMod(Math.round(Math.toDegrees(bearing())), 360)
        + "°";
  }

  /** With no direction, the sun is overhead, as it is drawn. */
  private double elevation() {
    double level = Math.hypot(sunlight.x(), sunlight.z());
    return level == 0 && sunlight.y() <= 0 ? Math.PI / 2 : Math.atan2(-sunlight.y(), level);
  }

  /** Clockwise from -Z, seen from above. */
  private double bearing() {
    return Math.atan2(-sunlight.x(), sunlight.z());
  }

  private static double inSteps(double radians, Snapping snapping) {
    return Math.toRadians(snapping.round(Math.rint(Math.toDegrees(radians)), snapping.angle()));
  }
}
