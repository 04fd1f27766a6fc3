<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is Spotless's job. These rules are about names, size and documentation. -->
<module name="Checker">
  <property name="fileExtensions" value="java"/>
  <module name="FileLength"><property name="max" value="500"/></module>
  <module name="JavadocPackage"/>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="JavadocPackage|MissingJavadocType"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"><property name="allowStaticMemberImports" value="true"/></module>
    <module name="ConstantName"/>
    <module name="EmptyCatchBlock"/>
    <module name="FinalClass"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodLength"><property name="max" value="100"/></module>
    <module name="MissingJavadocType"><property name="scope" value="package"/></module>
    <module name="NeedBraces"/>
    <module name="NestedIfDepth"><property name="max" value="2"/></module>
    <module name="OneTopLevelClass"/>
    <module name="ParameterName"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
    <module name="TypeName"/>
  </module>
</module>
