package dev.sceneloft.runtime.particles;

import dev.sceneloft.runtime.value.Colors;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * All that a ParticleSystem's particles follow from. Each particle is worked out from its number
 * when it is drawn, so a snapshot holds no particles, and any moment can be shown without the last.
 *
 * @param history moments of the last lifetime, oldest first, ending with the present
 */
public record Emission(List<Moment> history) {
  /** One system shows no more than this many at once. */
  public static final int MAX_PARTICLES = 20_000;

  /** How many moments a lifetime is remembered by, unless something changes more often. */
  private static final int MOMENTS = 24;

  /**
   * The emitter at one time.
   *
   * @param sent how many particles it had sent by then, with the part of the next
   * @param steady the rate at which it has sent them since the moment before; -1 for a burst
   */
  public record Moment(double time, double sent, Vec3 place, Vec3 axis, double steady) {}

  /** Takes one particle: where it is, how large, in linear light, and how opaque. */
  @FunctionalInterface
  public interface Visitor {
    void visit(Vector3dc place, double size, Vector3dc light, double opacity);
  }

  public static Emission start(ParticleSystem system, Matrix4dc world) {
    return new Emission(List.of(moment(0, 0, world, -1))).burst(system.burst(), world);
  }

  public Emission burst(double count, Matrix4dc world) {
    Moment now = history.getLast();
    return count < 1
        ? this
        : new Emission(
            Stream.concat(
                    history.stream(),
                    Stream.of(
                        moment(now.time(), now.sent(), world, -1),
                        moment(
                            now.time(),
                            now.sent() + Math.floor(Math.min(count, MAX_PARTICLES)),
                            world,
                            -1)))
                .toList());
  }

  public Emission after(double seconds, ParticleSystem system, Matrix4dc world) {
    Moment last = history.getLast();
    double rate = system.emitting() ? system.rate() : 0;
    Moment now = moment(last.time() + seconds, last.sent() + rate * seconds, world, rate);
    List<Moment> kept = new ArrayList<>(history);
    if (kept.size() > 1
        && last.steady() == rate
        && last.time() - kept.get(kept.size() - 2).time() < system.lifetime() / MOMENTS) {
      kept.removeLast();
    }
    kept.add(now);
    while (kept.size() > 2 && kept.get(1).time() < now.time() - system.lifetime()) {
      kept.removeFirst();
    }
    return new Emission(List.copyOf(kept));
  }

  /** Hands over the living particles, newest first. {@code seed} tells one system from another. */
  public void forEach(ParticleSystem system, long seed, Visitor visitor) {
    double now = history.getLast().time();
    Vector3d young = Colors.linear(system.color()).toVector();
    Vector3d old = Colors.linear(system.endColor()).toVector();
    int shown = 0;
    for (int i = history.size() - 1; i > 0; i--) {
      Moment from = history.get(i - 1);
      Moment to = history.get(i);
      for (long number = (long) to.sent();
          number > from.sent() && shown < MAX_PARTICLES;
          number--, shown++) {
        double share = ((double) number - from.sent()) / (to.sent() - from.sent());
        double age = now - (from.time() + share * (to.time() - from.time()));
        double life = age / system.lifetime();
        if (life >= 1) {
          return;
        }
        SplittableRandom random = new SplittableRandom(seed * 0x9E3779B97F4A7C15L + number);
        Vector3d place =
            from.place()
                .toVector()
                .lerp(to.place().toVector(), share)
                .fma(
                    system.radius() * Math.cbrt(random.nextDouble()),
                    direction(random, to.axis(), Math.PI))
                .fma(
                    system.speed() * random.nextDouble(0.7, 1.3) * age,
                    direction(random, to.axis(), Math.toRadians(system.spread())))
                .fma(age * age / 2, system.gravity().toVector());
        visitor.visit(
            place,
            system.size() + life * (system.endSize() - system.size()),
            young.lerp(old, life, new Vector3d()),
            1 - life * life);
      }
    }
  }

  /** Evenly within an angle of an axis. */
  private static Vector3d direction(SplittableRandom random, Vec3 axis, double spread) {
    double along = 1 - random.nextDouble() * (1 - Math.cos(spread));
    double around = random.nextDouble(Math.TAU);
    double out = Math.sqrt(1 - along * along);
    return new Vector3d(out * Math.cos(around), along, out * Math.sin(around))
        .rotate(new Quaterniond().rotationTo(0, 1, 0, axis.x(), axis.y(), axis.z()));
  }

  private static Moment moment(double time, double sent, Matrix4dc world, double steady) {
    Vector3d axis = world.transformDirection(new Vector3d(0, 1, 0)).normalize();
    return new Moment(
        time,
        sent,
        Vec3.of(world.getTranslation(new Vector3d())),
        axis.isFinite() ? Vec3.of(axis) : new Vec3(0, 1, 0),
        steady);
  }
}
