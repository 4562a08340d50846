@import org.tilejudge.course.view.Links
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@param Language lang
@param ClassPage page
!{var similarPairs = page.book().similarPairs();}
<section id="attention">
  <h2>${lang.text("course.attention")}</h2>
  @if(page.book().notices().isEmpty() && similarPairs.isEmpty())
    <p>${lang.text("course.page.nothing")}</p>
  @endif
  @for(var kind : page.attention().entrySet())
    <details open="${kind.getValue().size() <= 10}">
      <summary>${kind.getKey().label().in(lang)} (${kind.getValue().size()})</summary>
      <ul>
        @for(var notice : kind.getValue())
          <li>
            @if(notice.student() != null)<a href="${Links.student(notice.student())}">${notice.student().toString()}</a>:@endif
            ${notice.message().in(lang)}
          </li>
        @endfor
      </ul>
    </details>
  @endfor
  @if(!similarPairs.isEmpty())
    <details id="similar" open="${similarPairs.size() <= 20}">
      <summary>${lang.text("course.page.similar-code")} (${similarPairs.size()})</summary>
      <ul>
        @for(var pair : similarPairs)
          <li>
            <a href="${Links.pair(pair)}">${PairPage.names(pair, lang)}</a>:
            ${lang.text("course.page.share", Figures.percent(pair.share()))}
            <div class="note">@template.pairLinks(lang, pair, "", Links.pair(pair))</div>
          </li>
        @endfor
      </ul>
    </details>
  @endif
  <p class="note">${lang.text("course.page.only-leads")}</p>
</section>
