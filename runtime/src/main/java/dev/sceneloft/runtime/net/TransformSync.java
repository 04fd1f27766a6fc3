package dev.sceneloft.runtime.net;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/**
 * A replica's transform on its way. A moving node goes as floats, and only in the parts that have
 * changed; when it comes to rest, it goes once more in full.
 */
final class TransformSync {
  /** The most bytes that one node takes. */
  static final int MAX_BYTES = Integer.BYTES + 1 + Pose.CHANNELS * Double.BYTES;

  private static final int PARTS = 3;
  private static final int EXACT = 1 << PARTS;
  private static final int WHOLE = EXACT | (EXACT - 1);

  private final Node node;
  private @Nullable Pose sent;
  private boolean moving;

  /** Where its owner last had it; null if this machine is that owner. */
  private @Nullable Pose target;

  private Pose shown = Pose.IDENTITY;
  private double secondsLeft;

  TransformSync(Node node) {
    this.node = node;
  }

  /** Takes the node's transform as it is now for the one that its owner starts from. */
  void startHere() {
    shown = node.pose();
    target = target == null ? null : shown;
  }

  void setDriven(boolean here) {
    if (here && target != null) {
      show(target);
    }
    shown = node.pose();
    target = here ? null : requireNonNullElse(target, shown);
  }

  /** Has the next {@link #write} send all of it. */
  void resend() {
    sent = null;
  }

  /** Writes it, under a number, if it has changed. With {@code inWorld}, as its world pose. */
  void write(int number, boolean inWorld, ByteBuffer out) {
    Pose now = truth(inWorld);
    int mask = 0;
    for (int part = 0; sent != null && part < PARTS; part++) {
      mask |= part(now, part).equals(part(sent, part)) ? 0 : 1 << part;
    }
    boolean whole = sent == null || (mask == 0 && moving);
    moving = mask != 0;
    sent = now;
    if (whole || moving) {
      write(number, whole ? WHOLE : mask, now, out);
    }
  }

  /** For a newcomer. What the others have been sent stays as it is. */
  void writeWhole(int number, boolean inWorld, ByteBuffer out) {
    write(number, WHOLE, truth(inWorld), out);
  }

  /**
   * Reads transforms, and gives each to the motion with its number, if there is one.
   *
   * @param snaps whether a number's move is not to be smoothed
   */
  static void readAll(
      byte[] body, IntFunction<@Nullable TransformSync> motions, IntPredicate snaps) {
    ByteBuffer in = ByteBuffer.wrap(body);
    try {
      while (in.hasRemaining()) {
        int number = in.getInt();
        TransformSync motion = motions.apply(number);
        int mask = in.get();
        Pose old = motion == null ? Pose.IDENTITY : motion.truth(false);
        Pose pose =
            new Pose(read(in, mask, 0, old), read(in, mask, 1, old), read(in, mask, 2, old));
        if (motion != null) {
          motion.aim(pose, snaps.test(number));
        }
      }
    } catch (BufferUnderflowException _) {
      throw new MalformedMessage("a transform is cut short");
    }
  }

  /** Each frame: moves a node that another drives, and undoes what was done to it here. */
  void advance(double seconds) {
    if (target == null) {
      return;
    }
    if (seconds < secondsLeft) {
      show(between(shown, target, seconds / secondsLeft));
      secondsLeft -= seconds;
    } else {
      secondsLeft = 0;
      if (!target.equals(node.pose())) {
        show(target);
      }
    }
  }

  private void aim(Pose pose, boolean snaps) {
    Networked settings = requireNonNullElseGet(node.component(Networked.TYPE), Networked::new);
    boolean far =
        pose.position().toVector().distance(shown.position().toVector()) > settings.snapDistance();
    secondsLeft = snaps || far ? 0 : settings.smoothing();
    if (secondsLeft == 0) {
      show(pose);
    }
    target = target == null ? null : pose;
  }

  private Pose truth(boolean inWorld) {
    return inWorld
        ? node.pose().fitting(node.worldMatrix())
        : target != null ? target : node.pose();
  }

  private void show(Pose pose) {
    shown = pose;
    node.setPosition(pose.position());
    node.setRotation(pose.rotation());
    node.setScale(pose.scale());
  }

  private static Pose between(Pose from, Pose to, double share) {
    // Two sets of angles that are far apart may stand for nearly one rotation.
    Vec3 rotation =
        from.rotation().equals(to.rotation())
            ? to.rotation()
            : Pose.anglesOf(
                new Matrix3d()
                    .rotation(
                        new Quaterniond()
                            .setFromNormalized(from.orientation())
                            .slerp(new Quaterniond().setFromNormalized(to.orientation()), share)),
                to.rotation());
    return new Pose(
        Vec3.of(from.position().toVector().lerp(to.position().toVector(), share)),
        rotation,
        Vec3.of(from.scale().toVector().lerp(to.scale().toVector(), share)));
  }

  private static void write(int number, int mask, Pose pose, ByteBuffer out) {
    out.putInt(number).put((byte) mask);
    for (int channel = 0; channel < Pose.CHANNELS; channel++) {
      double value =
          Math.clamp(
              part(pose, channel / PARTS).get(channel % PARTS), -Float.MAX_VALUE, Float.MAX_VALUE);
      if ((mask & EXACT) != 0) {
        out.putDouble(value);
      } else if ((mask & (1 << (channel / PARTS))) != 0) {
        out.putFloat((float) value);
      }
    }
  }

  private static Vec3 read(ByteBuffer in, int mask, int part, Pose old) {
    Vec3 values =
        (mask & (1 << part)) == 0
            ? part(old, part)
            : Vec3.ZERO.map(_ -> (mask & EXACT) != 0 ? in.getDouble() : in.getFloat());
    if (!(values.toVector().length() <= 2.0 * Float.MAX_VALUE)) {
      throw new MalformedMessage("a transform is not finite");
    }
    return values;
  }

  private static Vec3 part(Pose pose, int part) {
    return part == 0 ? pose.position() : part == 1 ? pose.rotation() : pose.scale();
  }
}
