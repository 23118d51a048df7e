@echo off
rem Runs the command line on Windows. In a clone, it first builds the jar if that is missing.
rem Java is taken from JAVA_HOME, or else from PATH. JAVA_OPTS is passed to the JVM.
setlocal

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
"%java%" %JAVA_OPTS% -version >nul 2>&1
if errorlevel 1 (
  echo lightsout: Java did not start. Install Java 17 or later, and check JAVA_HOME and JAVA_OPTS. 1>&2
  exit /b 2
)

set "jar=%~dp0lib\lightsout.jar"
if exist "%~dp0pom.xml" set "jar=%~dp0cli\target\lightsout.jar"
if exist "%jar%" goto run
if not exist "%~dp0pom.xml" (
  echo lightsout: there is no lib\lightsout.jar beside this script. 1>&2
  exit /b 2
)
echo lightsout: building the jar, which is missing... 1>&2
pushd "%~dp0"
call mvnw.cmd -B -q -Dquick -DskipTests -pl cli -am package <nul 1>&2
popd
if not exist "%jar%" exit /b 3

:run
rem The answers are UTF-8, so the console is set to that and then put back. chcp would swallow input.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
chcp 65001 <nul >nul 2>&1
"%java%" -XX:MaxRAMPercentage=75 -Xlog:disable %JAVA_OPTS% -jar "%jar%" %*
set "status=%errorlevel%"
if defined page chcp %page% <nul >nul 2>&1
exit /b %status%
