package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SequencedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * What can be told about a script without playing it.
 *
 * @param params its {@code defaults}, in source order
 * @param problems its syntax error, an error at its top level, and lint
 * @param whySerial why it cannot run in parallel, or null if it can
 * @param complete whether its top level ran to the end, so that no param is missing
 */
public record ScriptInfo(
    Descriptor params, List<Message> problems, @Nullable String whySerial, boolean complete) {
  public static final String SUFFIX = ".lua";

  /** A comment after a default is that param's help. */
  private static final Pattern TRAILING_COMMENT =
      Pattern.compile("(?:[^\"'-]|\"[^\"]*+\"|'[^']*+'|-(?!-))*+--++\\s*(.*)");

  /** Runs only the script's top level, under the watchdog, where nothing has any effect. */
  public static ScriptInfo inspect(Project project, String path) {
    // The file may be a module, which is handed its name in whichever way it was required.
    String name = path.replaceFirst("^scripts/", "").replaceFirst("\\.lua$", "");
    ScriptInfo dotted = inspect(project, path, name.replace('/', '.'));
    if (dotted.complete || !name.contains("/") || !mentionsVarargs(project, path)) {
      return dotted;
    }
    ScriptInfo slashed = inspect(project, path, name);
    return slashed.complete ? slashed : dotted;
  }

  private static boolean mentionsVarargs(Project project, String path) {
    try {
      return project.readText(path).contains("...");
    } catch (BadInput _) {
      return false;
    }
  }

  private static ScriptInfo inspect(Project project, String path, String moduleName) {
    MutableTree empty = new MutableTree(1);
    empty.setRoots(empty.add(NodeData.plain("root", Fields.EMPTY)));
    List<Message> problems = new ArrayList<>();
    try (World world =
            new World(project, empty.snapshot(), WorldOptions.defaults(), List.of(), _ -> {});
        LuaScripts scripts = new LuaScripts(project::readText)) {
      LuaHost host = scripts.hostFor(world);
      Script script = new Script(host, requireNonNull(world.root()), path);
      StubGlobals stubs = StubGlobals.install(host.api, host.machine.library(), script.globals);
      ScriptFile file = host.file(path);
      problems.addAll(file.lint());
      boolean complete = true;
      try {
        script.prepare(LuaValue.varargsOf(LuaValue.valueOf(moduleName), LuaValue.valueOf(path)));
      } catch (BadInput failure) {
        // If a stub or a default may be the cause, only Play can say that this is an error.
        boolean certain = !stubs.wasUsed() && script.params.fields().isEmpty();
        problems.add(certain ? failure.report() : failure.report().as(Message.Level.WARNING));
        complete = false;
      }
      return new ScriptInfo(
          describe(file, script.params.fields()),
          problems,
          file.reach(host.api, script.params.fields()).whySerial(),
          complete);
    } catch (BadInput broken) {
      return new ScriptInfo(
          new Descriptor(Project.stem(path), "", List.of()),
          List.of(broken.report()),
          "it does not load",
          false);
    }
  }

  /** The syntax error or the lint of source that need not be saved. Nothing is run. */
  public static List<Message> lint(String path, String source) {
    try {
      return new ScriptFile(path, source).lint();
    } catch (BadInput broken) {
      return List.of(broken.report());
    }
  }

  private static Descriptor describe(ScriptFile file, List<Field> fields) {
    SequencedMap<String, Integer> lines = Bytecode.constructorKeys(file.code, "defaults");
    List<String> order = List.copyOf(lines.keySet());
    List<String> source = file.source.lines().toList();
    List<Field> sorted =
        fields.stream()
            .sorted(
                Comparator.comparingInt((Field field) ->
                        order.contains(field.name()) ? order.indexOf(field.name()) : order.size())
                    .thenComparing(Field::name))
            .map(field ->
                new Field(
                    field.name(),
                    field.kind(),
                    field.initial(),
                    commentOn(source, lines.getOrDefault(field.name(), 0))))
            .toList();
    return new Descriptor(Project.stem(file.path), file.path, sorted);
  }

  private static String commentOn(List<String> source, int line) {
    Matcher comment =
        TRAILING_COMMENT.matcher(line > 0 && line <= source.size() ? source.get(line - 1) : "");
    return comment.matches() ? comment.group(1).strip() : "";
  }
}
