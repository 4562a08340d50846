@import org.tilejudge.course.page.ClassPage
@import org.tilejudge.message.Message
@param DeskPage page
@param FinishScreen screen
!{var lang = page.language();}
!{var book = screen.classScreen().book();}
!{var written = screen.written();}
@template.frame(page = page, title = lang.text("review.finish"), here = "/finish", body = @`
<main>
  <div class="row"><h1>${lang.text("review.finish")}</h1>@template.progress(page, screen.classScreen())</div>
  @template.students(page, "unsettled", Message.of("review.finish.unsettled", screen.unsettled().size()), screen.unsettled())
  @template.students(page, "changed", Message.of("review.finish.changed", screen.changedSinceMarked().size()), screen.changedSinceMarked())
  @template.students(page, "without-reason", Message.of("review.finish.without-reason", screen.withoutReason().size()), screen.withoutReason())
  @if(written == null)
    <form id="write" class="row" action="${page.url("/finish")}">
      <button class="main">${lang.text("review.finish.write")}</button>
      <span class="note">${lang.text("review.finish.effect")}</span>
    </form>
  @else
    <section id="downloads">
      <h2>${lang.text("review.finish.files")}</h2>
      @for(var name : FinishScreen.downloads(written))
        <p class="row"><a class="button main" href="${page.url("/finish/" + name)}" download>${name}</a><span class="note spacer">${FinishScreen.use(name).in(lang)}</span></p>
      @endfor
      @if(!written.leftOut().isEmpty())
        <details id="left-out" open="${written.leftOut().size() <= 12}">
          <summary>${lang.text("review.finish.left-out", written.leftOut().size())}</summary>
          <ul>@for(var left : written.leftOut())<li><a href="${page.url(left.student())}">${page.name(left.student())}</a>: ${left.reason().in(lang)}</li>@endfor</ul>
        </details>
      @endif
    </section>
  @endif
  @if(book.changes().isEmpty())
    <p id="changes">${lang.text("review.finish.no-changes")}</p>
  @else
    ${ClassPage.changes(book, written == null ? Message.of("review.finish.will-change") : Message.of("review.finish.has-changed"), page::name, lang)}
  @endif
</main>
`)
