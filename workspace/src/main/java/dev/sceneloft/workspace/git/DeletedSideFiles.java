package dev.sceneloft.workspace.git;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.SideFileMentions;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.EmbeddedData;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.system.FolderPaths;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.merge.Merge;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Deals with the side files that one side of a merge deleted along with their nodes. */
final class DeletedSideFiles {
  /** Where the two sides can be, whichever operation is under way. */
  private static final List<String> SIDES =
      List.of(
          "HEAD",
          "MERGE_HEAD",
          "CHERRY_PICK_HEAD",
          "REBASE_HEAD",
          "REVERT_HEAD^",
          "refs/stash",
          "HEAD@{1}");

  private final Git git;
  private final Project project;

  DeletedSideFiles(Git git) {
    this.git = git;
    project = git.project();
  }

  /**
   * For a file that the other side changed: a merge of its scene, whose conflict offers the file
   * with its node.
   */
  Merge mergeOf(String path, boolean keeperIsOurs) {
    SceneWriter writer = new SceneWriter(project.registry());
    SceneFile keeper =
        SIDES.stream()
            .flatMap(side -> scenesNaming(path, side))
            .filter(scene -> Files.exists(project.locate(scene.name())))
            .findFirst()
            .map(writer::canonical)
            .orElseThrow(() ->
                new BadInput(
                    path,
                    0,
                    "one side deleted it and the other changed it, and no scene is left for it; run git add or git rm"));
    // Against this base, the keeper's only change is to the data. All else is as the scene is now.
    SceneFile base = withoutName(keeper, path);
    SceneFile now = writer.canonical(project.readScene(keeper.name()));
    return keeperIsOurs
        ? new Merge(base, keeper, now, project)
        : new Merge(base, now, keeper, project);
  }

  /** Marks a file as resolved: it stays if something names it, and otherwise goes to the trash. */
  void settle(String path) {
    if (new SideFileMentions(project, "").include(path)) {
      git.add(path);
    } else {
      git.copyToTrash(path);
      git.process().run("--literal-pathspecs", "rm", "--force", "--", project.spellingOnDisk(path));
    }
  }

  /** Brings back the files that git removed without a conflict, but whose nodes were kept. */
  void restoreNamed() {
    SideFileMentions mentions = new SideFileMentions(project, "");
    for (String side : SIDES) {
      for (String path :
          listed(git.process().textOrEmpty("ls-tree", "-r", "--name-only", "-z", side)).toList()) {
        if (git.mergeable(path).isSideFile()
            && !Files.exists(project.locate(path))
            && mentions.include(path)) {
          byte[] content = git.blob(side, path);
          AtomicFile.write(project.locate(path), path, out -> out.write(content));
          git.add(path);
        }
      }
    }
  }

  private Stream<SceneFile> scenesNaming(String path, String side) {
    return listed(
            git.process()
                .textOrEmpty(
                    "grep",
                    "-l",
                    "-z",
                    "--no-full-name",
                    "--no-color",
                    "-F",
                    "-e",
                    Ids.last(path),
                    side,
                    "--"))
        .map(found -> found.substring(side.length() + 1))
        .filter(SceneFile::isNamedBy)
        .map(scene -> git.parse(side, scene))
        .filter(scene -> !withoutName(scene, path).equals(scene));
  }

  /** The scene with a stand-in wherever it names a file. */
  private SceneFile withoutName(SceneFile scene, String path) {
    return new EmbeddedData(project.registry())
        .map(
            scene,
            (_, value) ->
                value instanceof Value.Text(String named)
                        && SceneFile.withoutScheme(named).equals(path)
                    ? Value.of("before " + path)
                    : value);
  }

  private static Stream<String> listed(String output) {
    return Arrays.stream(output.split("\0", -1))
        .filter(path -> !path.isEmpty())
        .map(FolderPaths::composed);
  }
}
