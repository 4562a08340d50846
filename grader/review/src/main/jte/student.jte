@import java.util.Objects
@import org.tilejudge.course.page.StudentPage
@import org.tilejudge.view.page.Tones
@param DeskPage page
@param StudentScreen screen
!{var lang = page.language();}
!{var student = screen.student();}
!{var status = screen.status();}
!{var team = screen.team();}
@template.frame(page = page, title = page.name(student), here = "/students/" + UrlKeys.of(student), body = @`
<main class="desk">
  @template.files(page, screen.files(), team)
  <aside id="panel">
    <header>
      <nav class="row">
        <a class="button" href="${page.url(student, "/previous")}" data-key="k" aria-label="${lang.text("review.previous")}">‹ <kbd>k</kbd></a>
        <a class="button" href="${page.url(student, "/next")}" data-key="j" aria-label="${lang.text("review.next")}"><kbd>j</kbd> ›</a>
        <a class="button main" href="${page.url(student, "/unmarked")}" data-key="n">${lang.text("review.next-unmarked")} <kbd>n</kbd></a>
        @template.progress(page, status.classScreen())
      </nav>
      <div class="row"><h1 class="spacer">${page.name(student)}</h1>@template.total(page, status)</div>
      @if(!status.manualMarks().isEmpty())
        <p class="glance">
          @for(var mark : screen.judgedMarks())
            <span class="${Tones.of(mark.verdict())}" title="${StudentPage.reason(mark).in(lang)}">${mark.part().id()} <b>${Objects.toString(mark.points(), "–")}</b>/${mark.part().points().toString()}</span>
          @endfor
        </p>
      @endif
      @if(team.size() > 1)<p class="note">${lang.text("review.team", page.names(team.subList(1, team.size())))}</p>@endif
      @if(!screen.others().isEmpty())<p id="others" class="open">${lang.text("review.others-here", String.join(", ", screen.others()))}</p>@endif
    </header>
    @template.notices(page, status)
    @for(var mark : status.manualMarks())@template.markForm(page, status, mark)@endfor
    @template.lineComments(page, status)
    @for(var mark : screen.judgedMarks())@template.judged(page, screen, mark)@endfor
    @template.decide(page, screen)
    @template.studentHistory(page, status)
    <form action="${page.url(student, "/undo")}" hidden><button data-key="u"></button></form>
  </aside>
</main>
<template id="line-form">
  <form class="line-form" action="${page.url(student, "/comment")}">
    <input type="hidden" name="seen"><input type="hidden" name="attempt"><input type="hidden" name="file"><input type="hidden" name="line"><input type="hidden" name="code">
    <textarea name="comment" rows="2" maxlength="4000" aria-label="${lang.text("review.comment")}" data-offers></textarea>
    <div class="row"><button class="main">${lang.text("review.save")}</button><span class="note">${lang.text("review.line-keys")}</span></div>
  </form>
</template>
`)
