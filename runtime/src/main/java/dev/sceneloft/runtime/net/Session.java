package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.World;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A World's part in a network game. */
abstract sealed class Session permits Server, Client {
  static final String PROTOCOL = "sceneloft-game 1";

  // The type of the message that each side sends at the end of a frame, and its lists.
  static final String FRAME = "frame";
  static final String STATES = "states";
  static final String CALLS = "calls";

  // The keys of an entry of those lists.
  static final String NUMBER = "number";
  static final String STAMP = "stamp";
  static final String VALUES = "values";

  /** Transforms go half as often as frames. The slack keeps that steady at 60 frames a second. */
  private static final double POSE_INTERVAL = 1.0 / 30 - 0.004;

  final Network network;
  final Replicas replicas;
  final World world;
  final Map<Integer, Replica> byNumber = new HashMap<>();

  /** The clients, oldest first. */
  final SequencedSet<Integer> peers = new LinkedHashSet<>();

  private double sincePoses;

  Session(Network network, Replicas replicas) {
    this.network = network;
    this.replicas = replicas;
    world = replicas.world;
  }

  /** At a frame's boundary. */
  abstract void receive();

  /** At a frame's end. */
  abstract void send();

  /** {@code to} is a peer, or null for all whom this machine talks to. */
  abstract void call(@Nullable Integer to, String name, List<Value> arguments);

  abstract void setDelay(Duration delay);

  abstract void close(String why);

  /** Ask once a frame. */
  final boolean posesAreDue() {
    sincePoses += world.realDt();
    boolean due = sincePoses >= POSE_INTERVAL;
    sincePoses = due ? 0 : sincePoses;
    return due;
  }

  /** The replica that an entry names, unless it is gone. */
  final @Nullable Replica replica(int number) {
    Replica replica = byNumber.get(number);
    return replica == null || replica.isGone() ? null : replica;
  }

  static int whole(Fields entry, String key) {
    return (int) MalformedMessage.expect(entry.get(key), Value.Num.class, key).value();
  }

  static List<Integer> wholes(Fields entry, String key) {
    return MalformedMessage.expectList(entry.get(key), key).stream()
        .map(item -> (int) MalformedMessage.expect(item, Value.Num.class, key).value())
        .toList();
  }

  static String text(Fields entry, String key) {
    return MalformedMessage.expect(entry.get(key), Value.Text.class, key).value();
  }

  /** Reports a failure of this program's, met while it dealt with a message. */
  final void reportOwnFault(Throwable failure) {
    boolean logged = !world.project().isExported() && LocalFolder.log(world.project(), failure);
    world.report(
        Message.error(
            "internal error: "
                + failure
                + (logged
                    ? "; the details are in " + LocalFolder.LOG
                    : Arrays.stream(failure.getStackTrace())
                        .limit(3)
                        .map(frame -> " at " + frame)
                        .collect(Collectors.joining()))));
  }

  static Fields callOf(String name, List<Value> arguments) {
    return Fields.of(Keys.NAME, Value.of(name)).with(VALUES, Value.list(arguments));
  }

  final void deliver(int sender, Fields call) {
    network.deliver(
        sender, text(call, Keys.NAME), MalformedMessage.expectList(call.get(VALUES), VALUES));
  }

  /** Null for an empty list, which is left out of a message. */
  static @Nullable Value listOf(List<? extends Value> items) {
    return items.isEmpty() ? null : Value.list(items);
  }

  /** The transforms that some replicas write. */
  final byte[] poses(Collection<Replica> some, boolean whole) {
    ByteBuffer out = ByteBuffer.allocate(some.size() * TransformSync.MAX_BYTES);
    for (Replica replica : some) {
      boolean inWorld = NodeState.hasLocalParent(replica.node, replicas.sources);
      if (whole) {
        replica.motion.writeWhole(replica.number, inWorld, out);
      } else {
        replica.motion.write(replica.number, inWorld, out);
      }
    }
    return Arrays.copyOf(out.array(), out.position());
  }
}
