@import java.util.List
@import org.tilejudge.course.Person
@param DeskPage page
@param FileTree tree
@param List<Person> team
@for(var folder : tree.folders())
  <details open="${folder.hasCode() || tree.folders().size() == 1 && !tree.hasCode()}">
    <summary title="${page.masked(folder.name(), team)}">${page.masked(folder.name(), team)}</summary>
    @template.folder(page, folder, team)
  </details>
@endfor
@for(var file : tree.files())@template.fileLink(page, file, team, file.isCode() ? "source" : "other")@endfor
