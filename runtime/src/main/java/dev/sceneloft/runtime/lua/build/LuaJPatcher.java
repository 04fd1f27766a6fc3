package dev.sceneloft.runtime.lua.build;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/**
 * LuaJ 3.0.1 has faults in final classes and private methods, and no maintained fork. Each patch
 * here hands one such place to a static method of {@code CoreFixes}, which says what was wrong.
 * LuaJ's file, process and Java bridges are not copied at all.
 */
public final class LuaJPatcher {
  private static final String LUAJ = "org/luaj/vm2/";
  private static final Pattern COPIED =
      Pattern.compile(LUAJ + "(compiler/|lib/(?!IoLib|OsLib))?[^/]+\\.class");
  private static final ClassDesc FIXES = ClassDesc.of("dev.sceneloft.runtime.lua.CoreFixes");
  private static final ClassDesc PLAIN_CLOSURE = ClassDesc.of("org.luaj.vm2.LuaClosure");
  private static final ClassDesc TIERED_CLOSURE =
      ClassDesc.of("dev.sceneloft.runtime.lua.TieredClosure");
  private static final String VALUE = "L" + LUAJ + "LuaValue;";
  private static final String STRING = "L" + LUAJ + "LuaString;";

  /** How a fix is called. It gets the receiver, if there is one, and then the arguments. */
  private enum How {
    INSTEAD,
    AFTERWARDS,
    /** In place of the method's call of {@code tonumber}. */
    FOR_TONUMBER
  }

  /** {@code method} is a name and the start of a descriptor. */
  private record Patch(String owner, String method, How how, String fix) {
    boolean fits(MethodModel model) {
      return (model.methodName().stringValue() + model.methodType().stringValue())
          .startsWith(method);
    }
  }

  private static final List<Patch> PATCHES =
      List.of(
          new Patch(
              "LuaTable$NumberValueEntry", "set(" + VALUE + ")", How.FOR_TONUMBER, "numberOrNil"),
          new Patch("LuaDouble", "tojstring()", How.INSTEAD, "spell"),
          new Patch("LuaString", "scannumber()", How.INSTEAD, "scan"),
          new Patch("LuaString", "valueOf(Ljava/lang/String;)", How.INSTEAD, "encode"),
          new Patch("LuaString", "decodeAsUtf8(", How.INSTEAD, "decode"),
          new Patch("LuaString", "strcmp(" + STRING + ")", How.INSTEAD, "compare"),
          new Patch("LuaString", "add(" + VALUE + ")", How.INSTEAD, "add"),
          new Patch("LuaString", "sub(" + VALUE + ")", How.INSTEAD, "subtract"),
          new Patch("LuaString", "mul(" + VALUE + ")", How.INSTEAD, "multiply"),
          new Patch("LuaString", "div(" + VALUE + ")", How.INSTEAD, "divide"),
          new Patch("LuaString", "mod(" + VALUE + ")", How.INSTEAD, "modulo"),
          new Patch("LuaString", "pow(" + VALUE + ")", How.INSTEAD, "raise"),
          new Patch("LuaString", "lt_b(" + VALUE + ")", How.INSTEAD, "less"),
          new Patch("LuaString", "lteq_b(" + VALUE + ")", How.INSTEAD, "lessOrEqual"),
          new Patch("LuaValue", "neg()", How.INSTEAD, "negate"),
          new Patch("LuaTable", "len()", How.INSTEAD, "length"),
          new Patch("LuaString", "<init>(", How.AFTERWARDS, "checkLength"),
          new Patch("MathLib", "dpow_default(", How.INSTEAD, "power"),
          new Patch("LuaValue", "gt_b(I)", How.INSTEAD, "greater"),
          new Patch("LuaValue", "gt_b(D)", How.INSTEAD, "greater"),
          new Patch("LuaValue", "gteq_b(I)", How.INSTEAD, "greaterOrEqual"),
          new Patch("LuaValue", "gteq_b(D)", How.INSTEAD, "greaterOrEqual"),
          new Patch("TailcallVarargs", "isTailcall()", How.INSTEAD, "isPending"),
          new Patch("LuaClosure", "processErrorHooks(", How.INSTEAD, "locate"),
          new Patch(
              "TailcallVarargs",
              "<init>(" + VALUE + "L" + LUAJ + "Varargs;)",
              How.AFTERWARDS,
              "beginTailCall"));

  /** These hashed by identity, which differs between threads and so changed the order of pairs. */
  private static final Set<String> STABLE_HASHES = Set.of("LuaTable", "LuaFunction");

  private LuaJPatcher() {}

  /** Writes the classes under the folder given as the only argument. */
  public static void main(String[] arguments) throws IOException {
    URL inJar = requireNonNull(ClassLoader.getSystemResource(LUAJ + "luajc/LuaJC.class"));
    try (JarFile jar = ((JarURLConnection) inJar.openConnection()).getJarFile()) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (COPIED.matcher(entry.getName()).matches()) {
          Path target = Path.of(arguments[0], entry.getName());
          byte[] bytes = patch(jar.getInputStream(entry).readAllBytes());
          // A file that is written again would make the next build compile everything again.
          if (!Files.exists(target) || !Arrays.equals(bytes, Files.readAllBytes(target))) {
            Files.createDirectories(requireNonNull(target.getParent()));
            Files.write(target, bytes);
          }
        }
      }
    }
  }

  private static byte[] patch(byte[] bytes) {
    // These class files are older than stack maps, and need none.
    ClassFile files = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);
    ClassModel model = files.parse(bytes);
    ClassDesc owner = model.thisClass().asSymbol();
    ClassTransform transform = ClassTransform.ACCEPT_ALL;
    for (Patch patch : PATCHES) {
      if (patch.owner().equals(owner.displayName())) {
        List<MethodModel> methods = model.methods().stream().filter(patch::fits).toList();
        if (methods.size() != 1) {
          throw new IllegalStateException(patch + " fits " + methods.size() + " methods");
        }
        transform =
            transform.andThen(
                ClassTransform.transformingMethodBodies(
                    patch::fits, body(patch, owner, methods.getFirst())));
      }
    }
    if (owner.equals(PLAIN_CLOSURE)) {
      transform = transform.andThen(ClassTransform.transformingMethodBodies(LuaJPatcher::tier));
    }
    if (STABLE_HASHES.contains(owner.displayName())) {
      transform = transform.andThen(ClassTransform.endHandler(type -> addStableHash(type, owner)));
    }
    return files.transformClass(model, transform);
  }

  private static CodeTransform body(Patch patch, ClassDesc owner, MethodModel method) {
    MethodTypeDesc own = method.methodTypeSymbol();
    MethodTypeDesc type =
        method.flags().has(AccessFlag.STATIC) ? own : own.insertParameterTypes(0, owner);
    return switch (patch.how()) {
      case INSTEAD ->
          ((CodeTransform) (_, _) -> {})
              .andThen(
                  CodeTransform.endHandler(code ->
                      call(code, patch.fix(), type).return_(TypeKind.from(type.returnType()))));
      case AFTERWARDS ->
          (code, element) ->
              (element instanceof ReturnInstruction ? call(code, patch.fix(), type) : code)
                  .with(element);
      case FOR_TONUMBER ->
          (code, element) -> {
            if (element instanceof InvokeInstruction invoke
                && invoke.name().equalsString("tonumber")) {
              code.invokestatic(
                  FIXES, patch.fix(), MethodTypeDesc.ofDescriptor("(" + VALUE + ")" + VALUE));
            } else {
              code.with(element);
            }
          };
    };
  }

  /** Makes the interpreter create closures that can run compiled code. */
  private static void tier(CodeBuilder code, CodeElement element) {
    switch (element) {
      case NewObjectInstruction made when made.className().matches(PLAIN_CLOSURE) ->
          code.new_(TIERED_CLOSURE);
      case InvokeInstruction invoke
          when invoke.owner().matches(PLAIN_CLOSURE) && invoke.name().equalsString(INIT_NAME) ->
          code.invokespecial(TIERED_CLOSURE, INIT_NAME, invoke.typeSymbol());
      default -> code.with(element);
    }
  }

  private static CodeBuilder call(CodeBuilder code, String fix, MethodTypeDesc type) {
    int slot = 0;
    for (ClassDesc parameter : type.parameterList()) {
      code.loadLocal(TypeKind.from(parameter), slot);
      slot += TypeKind.from(parameter).slotSize();
    }
    return code.invokestatic(FIXES, fix, type);
  }

  /** Adds {@code int hashCode() { return stableHash = CoreFixes.hash(stableHash); }}. */
  private static void addStableHash(ClassBuilder type, ClassDesc owner) {
    type.withField("stableHash", CD_int, ClassFile.ACC_PRIVATE);
    type.withMethodBody(
        "hashCode",
        MethodTypeDesc.of(CD_int),
        ClassFile.ACC_PUBLIC,
        code ->
            code.aload(0)
                .aload(0)
                .getfield(owner, "stableHash", CD_int)
                .invokestatic(FIXES, "hash", MethodTypeDesc.of(CD_int, CD_int))
                .dup_x1()
                .putfield(owner, "stableHash", CD_int)
                .ireturn());
  }
}
