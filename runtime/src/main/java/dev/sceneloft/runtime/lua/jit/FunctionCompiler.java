package dev.sceneloft.runtime.lua.jit;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.constant.ClassDesc;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Prototype;

/** Makes a hidden class for a function, which is unloaded when the function is dropped. */
public final class FunctionCompiler {
  /** HotSpot never compiles a method of more bytes, which would leave it slower than LuaJ. */
  private static final int MAX_METHOD_SIZE = 8000;

  /** More than could fit in that, and few enough to stay within a class file's own limits. */
  private static final int MAX_INSTRUCTIONS = 800;

  private static final ClassDesc NAME =
      ClassDesc.of(FunctionCompiler.class.getPackageName(), "LuaFunction");
  private static final Method RUN = CompiledFunction.class.getMethods()[0];

  private FunctionCompiler() {}

  /** The function's code, or null if it is too long to gain from compiling. */
  public static @Nullable CompiledFunction compile(Prototype function, Linker linker) {
    if (function.code.length > MAX_INSTRUCTIONS) {
      return null;
    }
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    ClassFile files =
        ClassFile.of(
            ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.ofClassLoading(FunctionCompiler.class.getClassLoader())),
            ClassFile.ShortJumpsOption.FAIL_ON_SHORT_JUMPS);
    Constants constants = new Constants(NAME);
    byte[] bytes;
    try {
      bytes = files.build(NAME, type -> write(type, function, linker, constants));
    } catch (IllegalArgumentException _) {
      // A few instructions over very many registers can outgrow a jump or a method.
      return null;
    }
    if (files.parse(bytes).methods().stream()
        .flatMap(method -> method.code().stream())
        .anyMatch(code -> ((CodeAttribute) code).codeLength() > MAX_METHOD_SIZE)) {
      return null;
    }
    try {
      return lookup
          .defineHiddenClassWithClassData(bytes, constants.values(), true)
          .lookupClass()
          .asSubclass(CompiledFunction.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the code of " + function, e);
    }
  }

  private static void write(
      ClassBuilder type, Prototype function, Linker linker, Constants constants) {
    type.withInterfaceSymbols(Assembler.describe(CompiledFunction.class))
        .withMethodBody(
            INIT_NAME,
            MTD_void,
            ClassFile.ACC_PUBLIC,
            code -> code.aload(0).invokespecial(CD_Object, INIT_NAME, MTD_void).return_())
        .withMethodBody(
            RUN.getName(),
            Assembler.describe(RUN),
            ClassFile.ACC_PUBLIC,
            code -> new Translator(new Assembler(code, constants), function, linker).translate());
    constants.declare(type);
  }
}
