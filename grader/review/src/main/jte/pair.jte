@import org.tilejudge.course.page.PairPage
@param DeskPage page
@param PairPage screen
!{var lang = page.language();}
!{var pair = screen.pair();}
@template.frame(page = page, title = page.names(pair), here = "/pairs/" + UrlKeys.of(pair), body = @`
<main class="wide">
  <h1>${lang.text("course.page.similar-code")}</h1>
  <p>@template.pairLinks(page, pair)</p>
  <form id="settle" class="row" action="${page.url(pair)}">
    <input type="hidden" name="seen" value="${page.seen()}">
    <label class="spacer">${lang.text("review.pair.note")}<input name="note" maxlength="500"></label>
    <button class="main">${lang.text("review.pair.settle")}</button>
  </form>
  <p class="note">${lang.text("review.pair.effect")}</p>
  ${screen.sides(lang, page.name(pair.first()), page.secondName(pair))}
</main>
`)
