package dev.sceneloft.runtime.audio;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.graphics.Camera;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sounds of one World. What plays, and for how long, goes by game time and not by the device.
 */
public final class Sounds implements Simulation {
  private static final double RETRY_SECONDS = 2;

  private final AssetCache assetCache;
  private final List<Node> arriving = new ArrayList<>();
  private final List<Playing> playing = new ArrayList<>();
  private Supplier<@Nullable Mixer> device = () -> null;
  private @Nullable Mixer mixer;
  private boolean wasUnplugged;

  /** Real seconds until a device is looked for. */
  private double untilOpening;

  /** One sound under way: a node's, or one at a fixed place. */
  private static final class Playing {
    final @Nullable Node node;
    final Sound sound;
    AudioSource settings;
    Vec3 place;
    double time;
    Mixer.@Nullable Voice voice;

    Playing(@Nullable Node node, Sound sound, AudioSource settings, Vec3 place) {
      this.node = node;
      this.sound = sound;
      this.settings = settings;
      this.place = place;
    }
  }

  public Sounds(AssetCache assetCache) {
    this.assetCache = assetCache;
  }

  @Override
  public void useDevices() {
    playOn(Mixer::speakers);
  }

  /** Names what opens a device at the first sound. Without one, the game is silent. */
  void playOn(Supplier<@Nullable Mixer> opener) {
    device = opener;
  }

  @Override
  public boolean appliesTo(NodeData node) {
    return node.components().get(AudioSource.TYPE.name()) instanceof Fields;
  }

  @Override
  public List<Behaviour> create(Node node) {
    arriving.add(node);
    return List.of();
  }

  /** Plays a node's AudioSource from its start. */
  public void play(Node node) {
    stop(node);
    start(node, requireNonNull(node.component(AudioSource.TYPE)), Vec3.ZERO);
  }

  /** Plays a sound that belongs to no node. It outlasts a scene swap. */
  public void play(AudioSource settings, Vec3 place) {
    start(null, settings, place);
  }

  public void stop(Node node) {
    arriving.remove(node);
    end(each -> node.equals(each.node));
  }

  /** Ends the sounds of a file that belong to no node. */
  public void stop(String path) {
    end(each -> each.node == null && each.settings.clip().equals(path));
  }

  public boolean isPlaying(Node node) {
    return playing.stream().anyMatch(each -> node.equals(each.node))
        || (arriving.contains(node) && requireNonNull(node.component(AudioSource.TYPE)).autoplay());
  }

  /** Holds every sound until the next frame. */
  @Override
  public void pause() {
    playing.stream().flatMap(each -> Stream.ofNullable(each.voice)).forEach(Mixer.Voice::pause);
  }

  @Override
  public List<WorldSystem> attach(World world) {
    return List.of(new WorldSystem("audio", WorldSystem.Point.POST_UPDATE, () -> update(world)));
  }

  private void update(World world) {
    arriving.removeIf(node -> {
      AudioSource source = node.isActive() ? node.component(AudioSource.TYPE) : null;
      if (source != null && source.autoplay()) {
        start(node, source, Vec3.ZERO);
      }
      return source != null || !node.isValid();
    });
    end(each ->
        (each.node != null && !each.node.isValid())
            || (!each.settings.loop() && each.time >= each.sound.seconds() + World.STEP));
    followDevice(world.realDt());
    if (mixer != null && !playing.isEmpty()) {
      listen(world, mixer);
    }
    playing.forEach(each -> advance(each, world));
  }

  /**
   * Opens a device at the first sound. If it is unplugged, sounds go on from their place on the
   * next.
   */
  private void followDevice(double seconds) {
    if (mixer != null && !mixer.isConnected()) {
      for (Playing each : playing) {
        Optional.ofNullable(each.voice).ifPresent(Mixer.Voice::close);
        each.voice = null;
      }
      mixer.close();
      mixer = null;
      wasUnplugged = true;
      untilOpening = 0;
    }
    untilOpening -= seconds;
    if (mixer == null && !playing.isEmpty() && untilOpening <= 0) {
      mixer = device.get();
      // Each failure prints to the terminal, so a machine that never had one is asked once.
      untilOpening = wasUnplugged ? RETRY_SECONDS : Double.POSITIVE_INFINITY;
    }
  }

  private void start(@Nullable Node node, AudioSource settings, Vec3 place) {
    Sound sound = assetCache.get(Sound.class, settings.clip());
    if (sound != null) {
      playing.add(new Playing(node, sound, settings, place));
    }
  }

  private void end(Predicate<Playing> test) {
    playing.removeIf(each -> {
      boolean ends = test.test(each);
      if (ends && each.voice != null) {
        each.voice.close();
      }
      return ends;
    });
  }

  private void advance(Playing each, World world) {
    boolean awake = (each.node == null || each.node.isActive()) && world.timeScale() > 0;
    if (each.node != null) {
      each.settings = requireNonNull(each.node.component(AudioSource.TYPE));
      each.place = Vec3.of(each.node.worldPosition());
    }
    if (each.voice == null && mixer != null && awake) {
      each.voice =
          mixer.open(each.sound, each.settings.positional(), each.time % each.sound.seconds());
    }
    if (each.voice != null && awake) {
      each.voice.play(each.settings, each.place, world.timeScale());
    } else if (each.voice != null) {
      each.voice.pause();
    }
    each.time += awake ? world.dt() * each.settings.pitch() : 0;
  }

  private static void listen(World world, Mixer mixer) {
    world
        .findWith(Camera.TYPE.name())
        .filter(node -> node.isActive() && requireNonNull(node.component(Camera.TYPE)).active())
        .findFirst()
        .ifPresent(camera ->
            mixer.listenFrom(
                camera.worldPosition(), camera.worldForward(), camera.worldAxis(0, 1, 0)));
  }

  @Override
  public void close() {
    end(_ -> true);
    if (mixer != null) {
      mixer.close();
    }
  }
}
