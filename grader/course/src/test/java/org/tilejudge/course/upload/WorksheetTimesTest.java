package org.tilejudge.course.upload;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorksheetTimesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Monday, 18 January 2027, 9:59 AM                           | 2027-01-18T09:59
            Monday, January 18, 2027, 12:05 AM                         | 2027-01-18T00:05
            Extension granted until: Monday, 18 January 2027, 12:05 PM | 2027-01-18T12:05
            Montag, 18. Januar 2027, 12:30                             | 2027-01-18T12:30
            lundi 1 février 2027, 21:59                                | 2027-02-01T21:59
            lunes, 18 de enero de 2027, 9:59 p. m.                     | 2027-01-18T21:59
            понедельник, 18 января 2027, 09:59                         | 2027-01-18T09:59
            2027年01月18日 星期一 09:59                                 | 2027-01-18T09:59
            2027年 01月 18日(月曜日) 午後 09:59                          | 2027-01-18T21:59
            ponedjeljak, 18. listopada 2027, 09:59                     | 2027-10-18T09:59
            czwartek, 18 listopada 2027, 09:59                         | 2027-11-18T09:59
            18 listopada 2027, 09:59                                   |
            1/2/2027 9:59                                              |
            31 February 2027, 9:59                                     |
            """)
    void aTimeIsReadInAnyLanguageAndNeverGuessed(String text, LocalDateTime time) {
        assertThat(WorksheetTimes.in(text)).isEqualTo(Optional.ofNullable(time));
    }
}
