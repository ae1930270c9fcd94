package lifeboard.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.PackageMatcher;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.netty.channel.ChannelConfig;
import io.netty.channel.ChannelPipeline;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lifeboard.desktop.action.WindowContext;
import lifeboard.engine.Life;
import lifeboard.protocol.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds the layout that docs/architecture.md describes. Each rule lists exactly who uses something,
 * so a misspelt or outdated name fails as a forbidden dependency does.
 */
class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.contains("-tests.jar") && !location.contains("/test-classes/"))
          .importPackages("lifeboard");

  @Test
  void listsEveryPackage() {
    String expected =
        """
        engine engine.rule engine.circuit engine.tiled engine.pattern engine.analysis engine.io engine.library
        engine.colour engine.multistate engine.largerthanlife engine.hashlife engine.parallel engine.volume
        protocol protocol.json protocol.http protocol.tile protocol.edit protocol.volume protocol.match
        client.link client.bot
        server server.net server.net.connection server.net.http server.net.websocket
        server.session server.auth server.limit server.memory server.registry server.board
        server.broadcast server.presence server.history server.storage server.storage.sqlite
        server.scheduling server.metrics server.match
        cli cli.args cli.ctl local text
        desktop.start desktop.window desktop.model desktop.canvas desktop.action desktop.tool
        desktop.toolbar desktop.boards desktop.sharing desktop.presence desktop.timeline
        desktop.overview desktop.rule desktop.io desktop.editor desktop.library desktop.task
        desktop.schedule desktop.tour desktop.match desktop.swing
        desktop.volume desktop.volume.render
        """;
    assertThat(streamNamedClasses().map(type -> removeRoot(type.getPackageName())).distinct())
        .containsExactlyInAnyOrder(expected.split("\\s+"));
  }

  @Test
  void everyPackageHasPackageInfo() {
    assertThat(streamNamedClasses().map(JavaClass::getPackage).distinct())
        .filteredOn(javaPackage -> javaPackage.tryGetPackageInfo().isEmpty())
        .isEmpty();
  }

  @Test
  void classNamesAreUnique() {
    assertThat(streamNamedClasses().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
  }

  @Test
  void packagesHaveNoCycles() {
    slices()
        .matching("lifeboard.(**)")
        .should()
        .beFreeOfCycles()
        // The facade constructs the implementations of Universe, which use its value types.
        .ignoreDependency(
            JavaClass.Predicates.belongToAnyOf(Life.class)
                .or(JavaClass.Predicates.simpleName("Universes"))
                .or(JavaClass.Predicates.simpleName("UniverseHolder"))
                .or(JavaClass.Predicates.simpleName("UniverseTrees")),
            JavaClass.Predicates.resideInAnyPackage(
                "lifeboard.engine.tiled",
                "lifeboard.engine.multistate",
                "lifeboard.engine.colour",
                "lifeboard.engine.hashlife",
                "lifeboard.engine.volume",
                "lifeboard.engine.largerthanlife"))
        .check(CODE);
  }

  /** Each user is a package pattern or a class, without the prefix {@code lifeboard.}. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lifeboard.protocol..            | server.. client.. cli.. local desktop..
          lifeboard.client..              | cli.. local desktop..
          lifeboard.server..              | local.EmbeddedServer cli.ServerCommand cli.BackupCommand cli.RestoreCommand
          lifeboard.local..               | cli.. desktop..
          lifeboard.desktop..             | cli
          lifeboard.cli..                 | ''
          lifeboard.engine.tiled          | engine.Universes engine.multistate engine.colour
          lifeboard.server.storage.sqlite | server.Server cli.ServerCommand cli.BackupCommand cli.RestoreCommand
          lifeboard.server.net..          | server
          lifeboard.server.board          | server server.registry server.session server.net..
          java.sql..                      | server.storage.sqlite
          org.sqlite..                    | server.storage.sqlite
          jdk.incubator.vector            | engine.circuit
          com.google.gson..               | protocol.json client.link cli cli.ctl
          io.netty..                      | server server.net.. server.limit client.link desktop.sharing
          picocli..                       | cli..
          javax.swing..                   | desktop..
          java.awt..                      | desktop..
          """)
  void packageIsUsedExactlyBy(String targetPattern, String users) {
    PackageMatcher target = PackageMatcher.of(targetPattern);
    List<String> expectedUsers = users.isEmpty() ? List.of() : List.of(users.split(" "));
    List<Dependency> dependencies =
        CODE.stream()
            .filter(type -> !target.matches(type.getPackageName()))
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(dependency -> target.matches(dependency.getTargetClass().getPackageName()))
            .toList();

    assertThat(dependencies)
        .filteredOn(
            dependency -> expectedUsers.stream().noneMatch(user -> isFrom(dependency, user)))
        .extracting(Dependency::getDescription)
        .as("forbidden dependencies")
        .isEmpty();
    assertThat(expectedUsers)
        .as("listed users")
        .allMatch(user -> dependencies.stream().anyMatch(dependency -> isFrom(dependency, user)));
    if (expectedUsers.isEmpty()) {
      assertThat(CODE).anyMatch(type -> target.matches(type.getPackageName()));
    }
  }

  @Test
  void oneServerClassChangesThePipeline() {
    assertThat(findServerCallers(ChannelPipeline.class, "(add|remove|replace).*"))
        .containsExactly("server.net.ConnectionPipeline");
  }

  @Test
  void oneServerClassSetsAutoRead() {
    assertThat(findServerCallers(ChannelConfig.class, "setAutoRead"))
        .containsExactly("server.net.connection.AutoReadController");
  }

  /** An error that is stored is an {@code ErrorInfo}. */
  @Test
  void refusalIsNotStored() {
    noFields().should().haveRawType(Refusal.class).check(CODE);
  }

  /** A feature keeps only the services that it uses. */
  @Test
  void windowContextIsNotStored() {
    noFields().should().haveRawType(WindowContext.class).check(CODE);
  }

  private static Stream<JavaClass> streamNamedClasses() {
    return CODE.stream()
        .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"));
  }

  private static boolean isFrom(Dependency dependency, String user) {
    JavaClass origin = dependency.getOriginClass();
    return getTopLevelName(origin).equals(user)
        || PackageMatcher.of("lifeboard." + user).matches(origin.getPackageName());
  }

  private static Set<String> findServerCallers(Class<?> owner, String methodRegex) {
    return CODE.that(resideInAPackage("lifeboard.server..")).stream()
        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
        .filter(call ->
            call.getTargetOwner().isAssignableTo(owner) && call.getName().matches(methodRegex))
        .map(call -> getTopLevelName(call.getOriginOwner()))
        .collect(toSet());
  }

  private static String getTopLevelName(JavaClass type) {
    return removeRoot(type.getName()).replaceFirst("\\$.*", "");
  }

  private static String removeRoot(String qualifiedName) {
    return qualifiedName.substring("lifeboard.".length());
  }
}
