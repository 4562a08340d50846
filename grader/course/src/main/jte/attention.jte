@import org.tilejudge.course.view.Links
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@param Language lang
@param ClassPage page
!{var leads = page.book().leads();}
<section id="attention">
  <h2>${lang.say("Needs your attention")}</h2>
  @if(page.book().notices().isEmpty() && leads.isEmpty())
    <p>${lang.say("Nothing.")}</p>
  @endif
  @for(var kind : page.attention().entrySet())
    <details open="${kind.getValue().size() <= 10}">
      <summary>${lang.translate(kind.getKey().label())} (${kind.getValue().size()})</summary>
      <ul>
        @for(var notice : kind.getValue())
          <li>
            @if(notice.student() != null)<a href="${Links.student(notice.student())}">${notice.student().toString()}</a>:@endif
            ${lang.translate(notice.message())}
          </li>
        @endfor
      </ul>
    </details>
  @endfor
  @if(!leads.isEmpty())
    <details id="similar" open="${leads.size() <= 20}">
      <summary>${lang.say("Similar code")} (${leads.size()})</summary>
      <ul>
        @for(var lead : leads)
          <li>
            <a href="${Links.pair(lead)}">${PairPage.names(lead, lang)}</a>:
            ${lang.say("{0} of the shorter is in the longer", Figures.percent(lead.share()))}
          </li>
        @endfor
      </ul>
    </details>
  @endif
  <p class="note">${lang.say("Similar code and one algorithm twice are leads to read. They have changed no mark.")}</p>
</section>
