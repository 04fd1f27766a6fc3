package dev.sceneloft.workspace.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SideFile;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.testing.UiThread;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.edit.Editing;
import dev.sceneloft.workspace.share.Invitation;
import dev.sceneloft.workspace.share.Sharing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One seeded run: a user, a guest, other programs and bad luck take random steps on a project. */
final class Simulation implements AutoCloseable {
  private final UiThread ui = new UiThread();
  private final Path root;
  private final Dice dice;
  private final OutsideMoves outside;
  private SimulatedEditor user;
  private @Nullable SimulatedEditor guest;

  Simulation(Path folder, Dice dice) throws IOException, InterruptedException {
    this.dice = dice;
    root = folder.resolve("user");
    prepare(new TestProject(root));
    outside = new OutsideMoves(root, dice);
    outside.git("init -b main --template=", "add -A", "commit -m Start", "branch team");
    user = new SimulatedEditor(root, ui, dice);
    user.attempt(() -> user.workspace.scenes().open(TestProject.SCENE));
  }

  private static void prepare(TestProject files) {
    Project project =
        files
            .script("s", "defaults = { to = noderef() }\n")
            .file(
                "terrain/land.terrain.json", new SideFile(Heightfield.DEFAULT.resized(65)).bytes())
            .prefab(
                "gun",
                Editing.wired("gun", "", "tip"),
                "{'id': 'tip', 'components': {'MapMesh': {}}}")
            .prefab(
                "turret", "{'id': 'turret'}", "{'id': 'g', 'prefab': 'prefabs/gun.prefab.json'}")
            .scene(
                Editing.wired("a", ", 'tags': ['player']", "t/g"),
                "{'id': 't', 'prefab': 'prefabs/turret.prefab.json'}",
                "{'id': 'room', 'components': {'MapMesh': {'shape': 'room', 'size': [3, 2, 3]}}}",
                "{'id': 'plants', 'components': {'Scatter': {'items': [{'asset': 'prefabs/gun.prefab.json'}]}}}",
                "{'id': 'land', 'components': {'Terrain': {'geometry': 'terrain/land.terrain.json'}}}")
            .open();
    project.settings().save(project.locate(ProjectSettings.FILE_NAME), ProjectSettings.FILE_NAME);
    for (String path : project.files("").stream().filter(SceneFile::isNamedBy).toList()) {
      SceneFile file = project.readScene(path);
      project.save(
          new SceneFile(
              path, file.header().with(Keys.UID, Value.of(Ids.random())), file.entries()));
    }
  }

  void step() {
    dice.run(
        List.of(
            new Move("user:", 60, () -> dice.run(new UserMoves(user, dice).all())),
            new Move("outside:", 14, () -> keepingUnsavedNodes(outside.all())),
            new Move("full disk:", 5, this::fillTheDisk),
            new Move("kill:", 5, this::kill),
            new Move("undo everything:", 4, this::undoEverything),
            new Move("join or leave:", 4, this::joinOrLeave),
            new Move("guest:", 8, this::guestWorks)));
    for (SimulatedEditor seat : seats()) {
      seat.look();
      Rules.nothingWentWrongInside(seat);
      Rules.whatIsShownAsSavedReopensTheSame(seat);
    }
  }

  private List<SimulatedEditor> seats() {
    return Stream.concat(Stream.of(user), Stream.ofNullable(guest)).toList();
  }

  private void keepingUnsavedNodes(List<Move> moves) {
    Map<Document, Set<String>> added =
        user.workspace.scenes().all().stream()
            .collect(Collectors.toMap(document -> document, Rules::unsavedNodes));
    dice.run(moves);
    user.look();
    added.forEach((document, ids) ->
        assertThat(Rules.ids(document))
            .as("the unsaved nodes of %s", document.title())
            .containsAll(ids));
  }

  private void fillTheDisk() {
    user.disk.fillAfter(dice.below(8));
    keepingUnsavedNodes(new UserMoves(user, dice).writing());
    user.disk.free();
  }

  /** The editor dies at some point of writing files. What was in its journal must come back. */
  private void kill() {
    leave();
    user.workspace.play().stop();
    user.look();
    user.workspace.recovery().flush();
    // One with a clash may be merged with its file on the way back.
    List<List<String>> work =
        user.workspace.openFiles().all().stream()
            .filter(file -> file.isDirty() && file.clash() == null)
            .map(Rules::workOf)
            .toList();
    List<String> added =
        user.workspace.scenes().all().stream()
            .flatMap(document -> Rules.unsavedNodes(document).stream())
            .toList();
    user.disk.killAfter(dice.below(dice.flip() ? 4 : 30));
    dice.run(new UserMoves(user, dice).writing());
    user.disk.killAfter(0);
    user.close();
    SimulatedEditor next = new SimulatedEditor(root, ui, dice);
    user = next;
    Workspace workspace = next.workspace;
    next.attempt(() ->
        workspace.recovery().survey(found -> workspace.recovery().restore(found.leftBehind())));
    next.sceneFiles().forEach(path -> next.attempt(() -> workspace.scenes().open(path)));
    next.files(".lua").forEach(path -> next.attempt(() -> workspace.scripts().open(path, _ -> {})));
    assertThat(workspace.openFiles().all().stream().map(Rules::workOf).toList())
        .as("the recovered work")
        .containsAll(work);
    assertThat(
            workspace.scenes().all().stream()
                .flatMap(document -> Rules.ids(document).stream())
                .toList())
        .as("the recovered nodes")
        .containsAll(added);
  }

  private void undoEverything() {
    leave();
    Workspace workspace = user.workspace;
    workspace.play().stop();
    Document document = workspace.active().document();
    workspace.openFiles().all().forEach(user::save);
    user.look();
    if (workspace.history().redoStep() != null
        || workspace.openFiles().all().stream()
            .anyMatch(file -> file.isDirty() || file.clash() != null)) {
      throw new Dice.NoChoice();
    }
    Map<String, String> before = Rules.files(root);
    int start = workspace.history().position();
    Step last = workspace.history().undoStep();
    for (int left = 1 + dice.below(10); left > 0; left--) {
      dice.run(new UserMoves(user, dice).undoable());
      workspace.play().stop();
      workspace.scenes().activate(document);
      user.look();
      if (workspace.history().position() < start) {
        // It has undone something from before.
        throw new Dice.NoChoice();
      }
    }
    dice.note("undo it all, and save");
    while (!Objects.equals(workspace.history().undoStep(), last)) {
      assertThat(workspace.history().undoStep()).isNotNull();
      user.attempt(workspace.history()::undo);
    }
    user.save(document);
    Map<String, String> after = Rules.files(root);
    before.forEach((path, text) ->
        assertThat(after.get(path)).as("%s after undoing everything", path).isEqualTo(text));
  }

  private void joinOrLeave() throws IOException {
    if (user.workspace.sharing().session() != null) {
      leave();
      return;
    }
    if (user.workspace.active().document().path() == null
        || !user.workspace.active().isEditable()) {
      throw new Dice.NoChoice();
    }
    if (guest == null) {
      TestProject copy = new TestProject(root.resolveSibling("guest"));
      Rules.files(root).forEach(copy::file);
      guest = new SimulatedEditor(copy.root(), ui, dice);
    }
    Document shared = user.workspace.active().document();
    Set<String> added = Rules.unsavedNodes(shared);
    Sharing sharing = guest.workspace.sharing();
    Invitation invitation = user.workspace.sharing().host(Address.parse("0"), "User");
    sharing.join(invitation, "Guest", (question, then) -> then.accept(question.suggested()));
    ui.await(() -> sharing.document() != null || sharing.session() == null);
    converge();
    assertThat(Rules.ids(shared)).as("the host's unsaved nodes").containsAll(added);
  }

  private void guestWorks() {
    SimulatedEditor seat = dice.pick(Stream.ofNullable(guest).toList());
    dice.run(new UserMoves(seat, dice).all());
    converge();
  }

  /** Both end up with the same nodes, unless the session ends. */
  private void converge() {
    List<Sharing> both = seats().stream().map(seat -> seat.workspace.sharing()).toList();
    ui.await(() ->
        both.stream().anyMatch(sharing -> sharing.document() == null)
            || (both.stream().allMatch(sharing -> sharing.session().isSettled())
                && both.stream()
                        .map(sharing ->
                            Rules.ids(sharing.document()).stream()
                                .filter(id -> !Ids.isPath(id))
                                .sorted()
                                .toList())
                        .distinct()
                        .count()
                    == 1));
  }

  private void leave() {
    converge();
    seats().reversed().forEach(seat -> seat.attempt(seat.workspace.sharing()::leave));
  }

  @Override
  public void close() {
    seats().forEach(SimulatedEditor::close);
  }
}
