@import java.util.Set
@import org.tilejudge.message.Language
@import org.tilejudge.web.Refusal
@param Refusal page
@param Language lang
!{boolean needsCode = Set.of(Refusal.Kind.NOT_SIGNED_IN, Refusal.Kind.TOO_OFTEN).contains(page.kind());}
<!DOCTYPE html>
<html lang="${lang.locale().toLanguageTag()}">
<head>
@template.head(lang.text("review.title"))
</head>
<body>
<main>
  <h1>${lang.text("review.title")}</h1>
  <p class="outcome sentence" role="alert">${page.reason().in(lang)}</p>
  @if(needsCode)
    <form method="post" action="/sign-in" class="row">
      <label>${lang.text("review.code")}
        <input id="code" name="code" size="24" placeholder="XXXX-XXXX-XXXX-XXXX" required autofocus autocomplete="off" spellcheck="false">
      </label>
      <button class="main">${lang.text("review.sign-in")}</button>
    </form>
  @endif
</main>
</body>
</html>
