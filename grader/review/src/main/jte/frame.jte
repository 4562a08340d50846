@import gg.jte.Content
@import org.tilejudge.message.Language
@param DeskPage page
@param String title
@param String here
@param Content body
!{var lang = page.language();}
<!DOCTYPE html>
<html lang="${lang.locale().toLanguageTag()}">
<head>
@template.head(title + " · " + page.course().assignment().titleIn(page.language()))
<script type="module" src="/script.js"></script>
</head>
<body data-rubric="${page.rubricVersion()}" data-comments="${page.url("/comments")}"
      data-saving="${lang.text("review.saving")}" data-saved="${lang.text("review.saved")}" data-unreachable="${lang.text("review.unreachable")}"
      data-keep-mine="${lang.text("review.keep-mine")}" data-see-theirs="${lang.text("review.see-theirs")}" data-try-again="${lang.text("review.try-again")}"
      data-drop-mine="${lang.text("review.drop-mine")}" data-working="${lang.text("review.working")}" data-rubric-changed="${lang.text("review.rubric.changed")}">
<header class="top">
  <a class="brand" href="${page.url("/")}" data-key="g">${page.course().assignment().titleIn(page.language())}</a>
  <nav>
    <a href="${page.url("/")}" aria-current="${here.equals("/") ? "page" : null}">${lang.text("course.page.class")}</a>
    <a href="${page.url("/history")}" aria-current="${here.equals("/history") ? "page" : null}">${lang.text("review.history")}</a>
    <a href="${page.url("/finish")}" aria-current="${here.equals("/finish") ? "page" : null}">${lang.text("review.finish")}</a>
    <span class="spacer"></span>
    <a id="names" href="${page.url(here, page.selection().withOtherNames())}" data-key="h">${page.hidesNames() ? lang.text("review.show-names") : lang.text("review.hide-names")}</a>
    !{String toLanguage = page.url(here) + (page.url(here).contains("?") ? "&" : "?") + "lang=";}
    @if(lang == Language.ENGLISH)<a href="${toLanguage}zh" lang="zh-CN">中文</a>@else<a href="${toLanguage}en" lang="en">English</a>@endif
    <button type="button" class="link" id="show-keys" data-key="?">${lang.text("review.keys")} <kbd>?</kbd></button>
    <bdi class="note">${page.marker()}</bdi>
    @if(page.canSignOut())
      <form method="post" action="/sign-out" data-plain><button class="link">${lang.text("review.sign-out")}</button></form>
    @endif
  </nav>
</header>
<p id="note" role="status" hidden></p>
${body}
@template.keys(lang)
</body>
</html>
