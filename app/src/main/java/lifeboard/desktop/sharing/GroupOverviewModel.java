package lifeboard.desktop.sharing;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lifeboard.protocol.BoardPicture;
import lifeboard.protocol.http.GroupListResponse;
import lifeboard.protocol.http.GroupListResponse.Group;
import org.jspecify.annotations.Nullable;

/** Merges responses, which omit unchanged pictures, into the current list of groups. */
final class GroupOverviewModel {
  private List<Group> groups = List.of();
  private @Nullable String shownName;
  private long version;

  /** Returns the links as text, one group per line. */
  static String formatLinks(GroupListResponse listing) {
    int nameWidth =
        listing.groups().stream().mapToInt(group -> group.name().length()).max().orElse(1);
    return listing.groups().stream()
        .map(group ->
            ("%-" + nameWidth + "s  %s%s")
                .formatted(
                    group.name(), group.key() == null ? "" : group.key() + "  ", group.link()))
        .collect(Collectors.joining("\n"));
  }

  void applyResponse(GroupListResponse response) {
    Map<String, @Nullable BoardPicture> picturesByName = new HashMap<>();
    groups.forEach(group -> picturesByName.put(group.name(), group.picture()));
    groups =
        response.groups().stream()
            .map(group ->
                group.picture() == null
                    ? group.withPicture(picturesByName.get(group.name()))
                    : group)
            .toList();
    shownName = response.shown();
    // A renamed or recovered group may have a picture that is older than this version.
    version =
        groups.stream().anyMatch(group -> group.picture() == null)
            ? 0
            : requireNonNullElse(response.version(), 0L);
  }

  List<Group> getGroups() {
    return groups;
  }

  /** Returns the {@code since} of the next request. */
  long getVersion() {
    return version;
  }

  @Nullable String findShownName() {
    return shownName;
  }
}
