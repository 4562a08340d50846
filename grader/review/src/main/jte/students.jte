@import java.util.List
@import org.tilejudge.course.Person
@import org.tilejudge.message.Message
@param DeskPage page
@param String id
@param Message what
@param List<Person> students
@if(!students.isEmpty())
  <details id="${id}" class="outcome mixed" open="${students.size() <= 12}">
    <summary>${what.in(page.language())}</summary>
    @for(var student : students)<a class="student" href="${page.url(student)}">${page.name(student)}</a> @endfor
  </details>
@endif
