@import java.util.function.Function
@import org.tilejudge.course.Person
@import org.tilejudge.course.grading.GradeChange
@import org.tilejudge.course.grading.Gradebook
@import org.tilejudge.message.Language
@import org.tilejudge.message.Message
@param Language lang
@param Gradebook book
@param Message heading
@param Function<Person, String> name
@if(!book.changes().isEmpty())
  <section id="changes">
    <h2>${heading.in(lang)}</h2>
    <div class="scroll tall" tabindex="0" role="region" aria-label="${heading.in(lang)}">
      <table>
        <thead>
          <tr>
            <th>${lang.text("course.page.student")}</th>
            <th>${lang.text("course.page.old")}</th>
            <th>${lang.text("course.page.new")}</th>
            <th class="text">${lang.text("course.page.against")}</th>
            <th class="text">${lang.text("course.page.cause")}</th>
          </tr>
        </thead>
        <tbody>
          @for(var change : book.changes())
            <tr class="${change.direction() == GradeChange.Direction.LOWERED ? "lowered" : null}">
              <th>${name.apply(change.student())}</th>
              <td>${change.before().in(lang)}</td>
              <td class="new">${change.after().in(lang)}</td>
              <td class="text">${change.against().label().in(lang)}</td>
              <td class="text cause">${change.cause().in(lang)}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
