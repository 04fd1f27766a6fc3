package dev.sceneloft.runtime.lua.jit;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_List;
import static java.lang.constant.ConstantDescs.CD_MethodHandles;
import static java.lang.constant.ConstantDescs.CD_MethodHandles_Lookup;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.DEFAULT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** The objects that a compiled function uses, as static final fields, which the JVM can fold. */
final class Constants {
  private final ClassDesc owner;
  private final List<Object> values = new ArrayList<>();
  private final List<ClassDesc> types = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> indices = new IdentityHashMap<>();

  Constants(ClassDesc owner) {
    this.owner = owner;
  }

  /** What the class must be given as its class data. */
  List<Object> values() {
    return values;
  }

  <T> void load(CodeBuilder code, Class<T> type, T value) {
    int index = indices.computeIfAbsent(value, _ -> values.size());
    if (index == values.size()) {
      values.add(value);
      types.add(Assembler.describe(type));
    }
    code.getstatic(owner, field(index), types.get(index));
  }

  /** Adds the fields that have been loaded so far, and the code that sets them. */
  void declare(ClassBuilder type) {
    for (int i = 0; i < types.size(); i++) {
      type.withField(field(i), types.get(i), ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
    }
    type.withMethodBody(CLASS_INIT_NAME, MTD_void, ClassFile.ACC_STATIC, this::initialize);
  }

  private void initialize(CodeBuilder code) {
    code.invokestatic(CD_MethodHandles, "lookup", MethodTypeDesc.of(CD_MethodHandles_Lookup))
        .loadConstant(DEFAULT_NAME)
        .loadConstant(CD_List)
        .invokestatic(
            CD_MethodHandles,
            "classData",
            MethodTypeDesc.of(CD_Object, CD_MethodHandles_Lookup, CD_String, CD_Class))
        .checkcast(CD_List);
    for (int i = 0; i < types.size(); i++) {
      code.dup()
          .loadConstant(i)
          .invokeinterface(CD_List, "get", MethodTypeDesc.of(CD_Object, CD_int))
          .checkcast(types.get(i))
          .putstatic(owner, field(i), types.get(i));
    }
    code.return_();
  }

  private static String field(int index) {
    return "constant" + index;
  }
}
