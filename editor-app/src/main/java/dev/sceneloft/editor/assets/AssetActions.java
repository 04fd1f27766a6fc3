package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.NewScriptDialog;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.assets.Asset;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.edit.AssetDrops;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.files.AssetUsages;
import dev.sceneloft.workspace.placing.Placement;
import dev.sceneloft.workspace.placing.Props;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** What can be done to a file or folder, and the questions that go with that. */
public final class AssetActions {
  private static final int MAX_NAMED = 6;

  private final Dialogs dialogs;

  private final Assets assets;
  private final AssetEdits assetEdits;
  private final AssetUsages usages;
  private final Props props;
  private final Navigator navigator;
  private final NewScriptDialog newScript;
  private final Supplier<Placement> dropPoint;
  private final Runnable focusScene;
  private final AssetDrops assetDrops;
  private final Icons icons;

  public AssetActions(
      Dialogs dialogs,
      Assets assets,
      AssetEdits assetEdits,
      AssetUsages usages,
      Props props,
      Navigator navigator,
      NewScriptDialog newScript,
      Supplier<Placement> dropPoint,
      Runnable focusScene,
      AssetDrops assetDrops,
      Icons icons) {
    this.icons = icons;
    this.assetDrops = assetDrops;
    this.dialogs = dialogs;

    this.assets = assets;
    this.assetEdits = assetEdits;
    this.usages = usages;
    this.props = props;
    this.navigator = navigator;
    this.newScript = newScript;
    this.dropPoint = dropPoint;
    this.focusScene = focusScene;
  }

  MenuItem[] newItems(Supplier<String> folder) {
    return new MenuItem[] {
      Ui.menuItem(
          "New Folder…",
          () ->
              dialogs.prompt(
                  "New Folder",
                  "The folder's path in the project.",
                  Ids.join(folder.get(), "folder"),
                  "Create",
                  assetEdits::createFolder)),
      Ui.menuItem(
          "New Scene…",
          () -> promptForScene("Scene", orElse(folder.get(), "scenes"), SceneFile.SCENE_SUFFIX)),
      Ui.menuItem(
          "New Prefab…",
          () ->
              promptForScene(
                  "Prefab", orElse(folder.get(), Prefabs.FOLDER), SceneFile.PREFAB_SUFFIX)),
      Ui.menuItem("New Material…", () -> promptForMaterial(folder.get())),
      Ui.menuItem(
          "New Script…",
          () -> newScript.ask(orElse(folder.get(), NewScriptDialog.FOLDER), "script", this::open))
    };
  }

  /** What can be done to the chosen files and folders, if there are any. */
  List<MenuItem> menuFor(List<Asset> chosen, Node anchor, Runnable duplicate) {
    List<MenuItem> items = new ArrayList<>();
    List<String> paths = Asset.pathsOf(chosen);
    boolean isOne = chosen.size() == 1;
    if (isOne && !chosen.getFirst().isFolder()) {
      addFileItems(items, paths.getFirst());
    } else if (!isOne && !props.among(paths).isEmpty()) {
      items.add(addToScene(props.among(paths)));
    }
    if (!chosen.isEmpty()) {
      items.add(Ui.menuItem("Used By…", () -> showUsages(paths, anchor)));
      items.add(Ui.menuItem("Duplicate", duplicate));
      if (isOne) {
        items.add(Ui.menuItem("Rename…", () -> rename(chosen)));
      }
      items.add(Ui.menuItem("Move to…", () -> pickFolder(paths, anchor)));
      items.add(Ui.menuItem("Delete", () -> delete(chosen)));
      items.add(new SeparatorMenuItem());
    }
    return items;
  }

  private void addFileItems(List<MenuItem> items, String path) {
    if (SceneFile.isNamedBy(path) || path.endsWith(ScriptInfo.SUFFIX)) {
      items.add(Ui.menuItem("Open", () -> open(path)));
    }
    items.add(Ui.menuItem("Open in External Editor", () -> navigator.openExternally(path, 0)));
    assetDrops
        .presetFor(path)
        .ifPresent(kind ->
            items.add(
                Ui.menuItem(
                    kind.menuTitle(), () -> props.addAs(kind, path, dropPoint.get(), focusScene))));
    if (Prefabs.canPlace(path)) {
      items.add(addToScene(List.of(path)));
      items.add(
          Ui.menuItem(
              "New Variant…",
              () ->
                  dialogs.prompt(
                      "New Variant",
                      "Its name. A variant is a prefab that follows this one, except where it overrides it.",
                      Project.stem(path) + " variant",
                      "Create",
                      name -> assetEdits.createVariant(path, name, this::open))));
    }
  }

  private MenuItem addToScene(List<String> paths) {
    return Ui.menuItem("Add to Scene", () -> props.add(paths, dropPoint.get(), focusScene));
  }

  void duplicate(List<Asset> chosen, Consumer<List<String>> then) {
    assetEdits.duplicate(Asset.pathsOf(chosen), then);
  }

  void open(String path) {
    navigator.open(path, 0);
  }

  /** Of several, the first. */
  void rename(List<Asset> chosen) {
    Asset asset = chosen.getFirst();
    String path = asset.path();
    String name = Ids.last(path);
    String suffix = asset.isFolder() ? "" : name.substring(Project.stem(name).length());
    dialogs.prompt(
        "Rename " + name,
        "The new name. References follow, in closed scenes too.",
        name.substring(0, name.length() - suffix.length()),
        "Rename",
        typed ->
            assetEdits.move(
                path, Ids.join(Ids.owner(path), typed.endsWith(suffix) ? typed : typed + suffix)));
  }

  private void pickFolder(List<String> paths, Node anchor) {
    Picker.show(
        anchor,
        "Move " + AssetEdits.nameOf(paths) + " to",
        "No folder matches.",
        () ->
            Stream.concat(Stream.of(""), assets.folders().stream())
                .filter(folder -> canMove(paths, folder))
                .map(folder ->
                    new Picker.Choice(
                        Icon.FOLDER,
                        orElse(folder, "The project's folder"),
                        () -> assetEdits.moveInto(paths, folder))));
  }

  static boolean canMove(List<String> paths, String folder) {
    return paths.stream().anyMatch(path -> !folder.equals(Ids.owner(path)))
        && paths.stream().noneMatch(path -> Ids.isWithin(folder, path));
  }

  /** Asks first only if something still uses it. */
  void delete(List<Asset> chosen) {
    List<String> paths = Asset.pathsOf(chosen);
    boolean isOne = paths.size() == 1;
    Runnable trash = () -> assetEdits.trash(paths);
    usages.find(
        paths,
        uses -> {
          if (uses.isEmpty()) {
            trash.run();
          } else {
            dialogs.ask(
                "Delete " + (isOne ? paths.getFirst() : AssetEdits.nameOf(paths)) + "?",
                (isOne ? "It is used by:\n" : "They are used by:\n")
                    + uses.stream()
                        .map(Message::file)
                        .distinct()
                        .limit(MAX_NAMED)
                        .collect(Collectors.joining("\n"))
                    + (isOne
                        ? "\n\nIt goes to the project's trash, and Undo brings it back."
                        : "\n\nThey go to the project's trash, and Undo brings them back."),
                new Dialogs.Answer("Delete", trash));
          }
        });
  }

  private void showUsages(List<String> paths, Node anchor) {
    usages.find(
        paths,
        uses ->
            Picker.show(
                anchor,
                "Uses of " + AssetEdits.nameOf(paths),
                paths.size() == 1 ? "Nothing uses it." : "Nothing uses them.",
                () ->
                    uses.stream()
                        .map(use ->
                            new Picker.Choice(
                                icons.ofFile(use.file()),
                                use.place(),
                                use::text,
                                () -> navigator.visit(use)))));
  }

  private void promptForScene(String kind, String folder, String suffix) {
    promptForName(kind, folder, name -> assetEdits.createScene(folder, name, suffix, this::open));
  }

  void promptForMaterial(String folder) {
    String into = orElse(folder, "materials");
    promptForName("Material", into, name -> assetEdits.createMaterial(into, name, this::open));
  }

  private void promptForName(String kind, String folder, Consumer<String> create) {
    dialogs.prompt("New " + kind, "Its name. It goes into " + folder + ".", kind, "Create", create);
  }

  private static String orElse(String folder, String usual) {
    return folder.isEmpty() ? usual : folder;
  }
}
