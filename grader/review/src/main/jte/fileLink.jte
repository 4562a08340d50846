@import java.util.List
@import org.tilejudge.course.Person
@import org.tilejudge.support.Texts
@param DeskPage page
@param FileEntry file
@param List<Person> team
@param String role
<a class="file ${role}" href="${page.url(file.attempt(), file.path(), file.isCode() ? "code" : "document")}" data-path="${file.path()}"
   data-attempt="${UrlKeys.of(file.attempt())}" data-kind="${Texts.word(file.kind())}" title="${page.masked(file.path(), team)}">${page.masked(file.name(), team)}</a>
