package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Selection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A ghost: someone in a session, as the others see them.
 *
 * @param number 0 for the host, and then in order of arrival
 * @param view where their camera is, or null until they have said
 * @param selected the ids of some of their selected nodes
 */
public record Person(
    int number, String name, boolean readOnly, @Nullable Pose view, List<String> selected) {
  public static final int HOST = 0;

  private static final int MAX_NAME_LENGTH = 40;
  private static final int MAX_SELECTED = 200;

  public Person {
    String plain = name.replaceAll("\\p{Cntrl}", " ").strip();
    name =
        plain.isEmpty() ? "Guest" : plain.substring(0, Math.min(plain.length(), MAX_NAME_LENGTH));
    selected = selected.stream().limit(MAX_SELECTED).toList();
  }

  /** What says where someone looks, and what they have selected. */
  public static Fields presence(Viewpoint camera, Tree tree, Selection selection) {
    return Fields.of(Keys.POSITION, camera.eye())
        .with(Keys.ROTATION, camera.rotation())
        .with(
            "selected",
            Value.texts(
                selection
                    .slots()
                    .limit(MAX_SELECTED)
                    .filter(tree::contains)
                    .mapToObj(tree::id)
                    .toList()));
  }

  static Person of(Fields fields) {
    return new Person(
            (int) fields.number("number", 0),
            requireNonNullElse(fields.text(Keys.NAME), ""),
            fields.flag("readOnly", false),
            null,
            List.of())
        .with(fields);
  }

  Person with(Fields presence) {
    Pose pose =
        presence.get(Keys.POSITION) instanceof Vec3 eye
            ? new Pose(eye, presence.vector(Keys.ROTATION, Vec3.ZERO), Vec3.ONE)
            : null;
    return new Person(number, name, readOnly, pose, presence.texts("selected"));
  }

  Person withReadOnly(boolean on) {
    return new Person(number, name, on, view, selected);
  }

  Fields toFields() {
    return Fields.of("number", Value.of(number))
        .with(Keys.NAME, Value.of(name))
        .with("readOnly", Value.of(readOnly))
        .with(Keys.POSITION, view == null ? null : view.position())
        .with(Keys.ROTATION, view == null ? null : view.rotation())
        .with("selected", Value.texts(selected));
  }
}
