<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lightsout</groupId>
    <artifactId>lightsout-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>lightsout-web</artifactId>
  <description>The library compiled to WebAssembly, and the page around it.</description>

  <dependencies>
    <dependency>
      <groupId>lightsout</groupId>
      <artifactId>lightsout-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <configuration>
          <targetDirectory>${project.build.directory}/wasm</targetDirectory>
        </configuration>
        <executions>
          <execution>
            <id>wasm</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>lightsout.web.WebMain</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetFileName>lightsout.wasm</targetFileName>
              <!-- Keep Java's null and bounds checks, as exceptions that can be caught. -->
              <strict>true</strict>
            </configuration>
          </execution>
          <execution>
            <id>wasm-runtime</id>
            <goals>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
