package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Sculpt;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.geometry.FaceEdits;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import dev.sceneloft.workspace.geometry.Heightmap;
import dev.sceneloft.workspace.geometry.MeshSelection;
import dev.sceneloft.workspace.geometry.ObjExport;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.layout.Region;

/** The Shape menu: the tools for map meshes and terrain, and what can be done with those. */
public final class ShapeCommands {
  /** Command ids, with "-" for a separator. */
  public static final String MENU =
      "shape.box shape.ramp shape.stairs shape.cylinder - shape.faces shape.edges shape.vertices - shape.extrude shape.inset shape.delete shape.material shape.invert shape.export"
          + " - shape.raise shape.lower shape.smooth shape.flatten shape.paint shape.resize shape.import - shape.tidy";

  private final Context context;
  private final Workspace workspace;
  private final ViewState state;
  private final Shaping shaping;
  private final Region anchor;

  ShapeCommands(Context context, ViewState state, Region anchor) {
    this.context = context;
    this.state = state;
    this.anchor = anchor;
    workspace = context.workspace();
    shaping = state.shaping;
  }

  static String titleOf(Enum<?> tool) {
    return tool.name().charAt(0) + tool.name().substring(1).toLowerCase(Locale.ROOT);
  }

  static String idOf(Enum<?> tool) {
    return "shape." + tool.name().toLowerCase(Locale.ROOT);
  }

  void register() {
    Arrays.stream(Block.values())
        .forEach(block -> tool(block, "Draw " + titleOf(block), "Shift+" + (block.ordinal() + 1)));
    Arrays.stream(MeshSelection.Sort.values())
        .forEach(sort -> tool(sort, "Select " + titleOf(sort), "Shift+" + (sort.ordinal() + 5)));
    Arrays.stream(Brush.Action.values())
        .forEach(action -> tool(action, titleOf(action) + " Terrain", ""));
    onFaces(
        "shape.extrude",
        "Extrude Faces",
        "Shift+E",
        (mesh, faces) -> FaceEdits.extrude(mesh, faces, state.snapping.grid()));
    onFaces(
        "shape.inset",
        "Inset Faces",
        "I",
        (mesh, faces) -> FaceEdits.inset(mesh, faces, state.snapping.grid()));
    onFaces(
        "shape.delete",
        "Delete Faces",
        "",
        (mesh, faces) -> {
          Blockout rest = FaceEdits.delete(mesh, faces);
          shaping.select(MeshSelection.none(MeshSelection.Sort.FACES));
          return rest;
        });
    BooleanSupplier hasMesh = () -> shaping.mesh() != null;
    BooleanSupplier hasField = () -> shaping.field() != null;
    Commands commands = context.commands();
    commands.add(
        Command.of("shape.material", "Material of Faces…", "", this::pickMaterial)
            .when(this::hasFaces));
    commands.add(
        Command.of(
                "shape.invert",
                "Turn Inside Out",
                "",
                () -> set("Turn Inside Out", FaceEdits.invert(requireNonNull(shaping.mesh()))))
            .when(hasMesh));
    commands.add(
        Command.of("shape.export", "Export Map Meshes as OBJ", "", this::export)
            .when(() ->
                workspace.active().isEditable() && !workspace.active().selection().isEmpty()));
    commands.add(Command.of("shape.resize", "Resize Terrain…", "", this::resize).when(hasField));
    commands.add(
        Command.of("shape.import", "Import Heightmap…", "", this::pickHeightmap).when(hasField));
    commands.add(
        Command.of(
                "shape.tidy", "Remove Unused Geometry", "", workspace.unusedGeometry()::removeAll)
            .when(workspace.active()::isEditable));
  }

  private void tool(Enum<?> tool, String name, String key) {
    context
        .commands()
        .add(
            Command.of(
                    idOf(tool),
                    name,
                    key,
                    () -> {
                      state.change(() -> shaping.take(tool.equals(shaping.tool()) ? null : tool));
                      workspace
                          .notices()
                          .tell(
                              shaping.tool() instanceof Block
                                  ? "Drag its footprint, move the pointer up for its height, and click. Esc puts the tool down"
                                  : "");
                    })
                .when(() -> shaping.suits(tool))
                .checkedWhen(() -> tool.equals(shaping.tool())));
  }

  private boolean hasFaces() {
    return shaping.tool() == MeshSelection.Sort.FACES && !shaping.parts().chosen().isEmpty();
  }

  private void onFaces(
      String id, String name, String key, BiFunction<Blockout, Set<Integer>, Blockout> change) {
    context
        .commands()
        .add(
            Command.of(
                    id,
                    name,
                    key,
                    () ->
                        set(
                            name,
                            change.apply(requireNonNull(shaping.mesh()), shaping.parts().chosen())))
                .when(this::hasFaces));
  }

  private void set(String label, Sculpt sculpt) {
    workspace.active().edit(label, GeometryEdits.set(shaping.slot(), sculpt));
  }

  private void pickMaterial() {
    Function<String, Runnable> give =
        path ->
            () -> {
              if (hasFaces()) {
                workspace
                    .active()
                    .edit(
                        "Set Material",
                        GeometryEdits.dress(
                            shaping.slot(),
                            requireNonNull(shaping.mesh()),
                            shaping.parts().chosen(),
                            path));
              }
            };
    Picker.show(
        anchor,
        "Search materials",
        "No material matches.",
        () ->
            Stream.concat(
                Stream.of(new Picker.Choice(Icon.GRID, "Metre grid", give.apply(""))),
                workspace.assets().files(Material.SUFFIX).stream()
                    .map(path -> new Picker.Choice(Icon.MATERIAL, path, give.apply(path)))));
  }

  private void export() {
    Tree tree = workspace.active().tree();
    ObjExport obj = new ObjExport();
    workspace.active().selection().withDescendants(tree).stream()
        .forEach(slot ->
            Optional.ofNullable(shaping.edits().blockoutOf(tree.data(slot)))
                .ifPresent(mesh ->
                    obj.add(
                        tree.data(slot).name(),
                        mesh,
                        requireNonNull(MapMesh.TYPE.in(tree.data(slot).components())).materials(),
                        Transforms.world(tree, slot))));
    String text = obj.text();
    if (text.isEmpty()) {
      throw new BadInput("there is no map mesh in the selection");
    }
    String name = shaping.node().name();
    Project project = workspace.currentProject().get();
    workspace
        .background()
        .run(
            "Exporting",
            () -> {
              String path = Assets.freePath(project.files(""), "blockout", name, ".obj");
              AtomicFile.writeText(project.locate(path), path, text);
              return path;
            },
            path -> workspace.notices().tell("Wrote " + path),
            workspace.assets()::refresh);
  }

  private void resize() {
    context
        .dialogs()
        .prompt(
            "Resize Terrain",
            "Cells along a side, from 64 to 2,048 in steps of 64. It grows or shrinks around its middle.",
            Integer.toString(requireNonNull(shaping.field()).size() - 1),
            "Resize",
            typed ->
                Optional.ofNullable(shaping.field())
                    .ifPresent(field ->
                        set(
                            "Resize Terrain",
                            field.resized(Heightfield.fit((int) NumberEntry.parse(typed) + 1)))));
  }

  private void pickHeightmap() {
    Picker.show(
        anchor,
        "Search heightmaps",
        "Put a 16-bit PNG, R16 or RAW file into Assets first.",
        () ->
            workspace.assets().files("").stream()
                .filter(path -> Kind.Asset.hasSuffix(path, Heightmap.SUFFIXES))
                .map(path -> new Picker.Choice(Icon.IMAGE, path, () -> askForHeight(path))));
  }

  private void askForHeight(String path) {
    int slot = shaping.slot();
    Heightfield old = shaping.field();

    context
        .dialogs()
        .prompt(
            "Import " + Ids.last(path),
            "How many metres high white is. The terrain takes the heightmap's size.",
            "30",
            "Import",
            typed -> {
              double metres = NumberEntry.parse(typed);
              workspace
                  .active()
                  .editLater(
                      "Import Heightmap",
                      _ ->
                          GeometryEdits.set(
                              slot,
                              GeometryEdits.imported(
                                  requireNonNull(old),
                                  Heightmap.decode(
                                      workspace.currentProject().get().readBytes(path), path),
                                  metres)));
            });
  }
}
