@import java.util.List
@import org.tilejudge.course.intake.Attempt
@param DeskPage page
@param Attempt screen
!{var lang = page.language();}
@template.frame(page = page, title = screen.label(), here = "/strays/" + UrlKeys.of(screen), body = @`
<main class="desk">
  @template.files(page, FileList.of(page.course().reader(), List.of(screen), screen), List.of())
  <aside id="panel">
    <section>
      <h1>${screen.label()}</h1>
      <p>${lang.text("review.owner.effect")}</p>
      @template.owner(page, screen)
      <datalist id="students">
        @for(var entry : page.course().classList().entries())
          <option value="${entry.student().id()}">${entry.student().name()}@if(entry.attempts().isEmpty()) (${lang.text("course.notice.missing")})@endif</option>
        @endfor
      </datalist>
    </section>
  </aside>
</main>
`)
