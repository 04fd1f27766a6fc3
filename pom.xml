<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.sceneloft</groupId>
  <artifactId>sceneloft</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Sceneloft</name>
  <description>A 3D scene editor with instant Play.</description>

  <modules>
    <module>runtime</module>
    <module>workspace</module>
    <module>icons</module>
    <module>editor-app</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
    <!-- Later arm64 builds need glibc 2.38 and cannot open a window on Debian 12. -->
    <javafx.version>25.0.2</javafx.version>
    <lwjgl.version>3.4.3</lwjgl.version>
    <lwjgl.natives>natives-linux</lwjgl.natives>
    <!-- These tests need an X server or OpenGL, which bin/test provides. -->
    <excludedGroups>window,opengl</excludedGroups>
    <errorprone.args>-Xplugin:ErrorProne -Xep:EnumOrdinal:OFF</errorprone.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>sceneloft-${project.artifactId}</finalName>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <manifest><addDefaultImplementationEntries>true</addDefaultImplementationEntries></manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>@../bin/jvm.options --enable-native-access=ALL-UNNAMED -Xmx2g</argLine>
            <systemPropertyVariables>
              <junit.jupiter.execution.timeout.default>3m</junit.jupiter.execution.timeout.default>
            </systemPropertyVariables>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <!-- Finds JDK 25 when Maven itself runs on an older one. -->
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.3.0</version>
        <executions>
          <execution>
            <goals><goal>select-jdk-toolchain</goal></goals>
            <configuration><version>[25,)</version></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>linux-arm64</id>
      <activation><os><name>linux</name><arch>aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-linux-arm64</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>macos-x64</id>
      <activation><os><family>mac</family><arch>x86_64</arch></os></activation>
      <properties><lwjgl.natives>natives-macos</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>macos-arm64</id>
      <activation><os><family>mac</family><arch>aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-macos-arm64</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>windows-x64</id>
      <activation><os><family>windows</family><arch>amd64</arch></os></activation>
      <properties><lwjgl.natives>natives-windows</lwjgl.natives></properties>
    </profile>

    <!-- Every test and all the lint. The linters run inside Maven, so Maven must be on JDK 25. -->
    <profile>
      <id>full</id>
      <properties>
        <excludedGroups />
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <arg>-Xlint:all,-processing,-serial,-classfile,-path</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>${errorprone.args} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.sceneloft -XepOpt:NullAway:JSpecifyMode=true</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.53.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.self="override">
                    <arg>-Xlint:all,-processing,-serial,-classfile,-path</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone.args} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration><java><googleJavaFormat /></java></configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals><goal>check</goal></goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>14.4.0</version>
              </dependency>
            </dependencies>
            <configuration>
              <configLocation>${maven.multiModuleProjectDirectory}/config/checkstyle.xml</configLocation>
              <includeTestSourceDirectory>true</includeTestSourceDirectory>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals><goal>check</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
