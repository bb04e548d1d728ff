#include "design/class_list.hpp"

#include "support/mazes.hpp"

namespace ratrun {
namespace {

TEST(ClassList, EveryUsualWayOfWritingItGivesTheSameNames) {
    for (const char* text :
         {"Mia\nLeo\nZoë\n", "Mia, Leo, Zoë", "Class 3B\r\n\r\n1. Mia\r\n2. Leo\r\n\r\n3. Zoë\r\n",
          "No;NAME;Age\n1;Mia;6\n;;\n2;Leo;7\n3;Zoë;6", "- Mia\r- Leo\r- Zoë",
          "Owls 2026,\nSurname,First name\nNg,\"Mia\"\nRoy,Leo\nFox,Zoë",
          "Name,Grade\n\"Ng, Mia\",3\n\"Roy, Leo\",3\n\"Fox,Zoë\",3",
          "Pupil Surname,Pupil Forename\nNg,Mia\nRoy,Leo\nFox,Zoë",
          "Name;Vorname\nNg;Mia\nRoy;Leo\nFox;Zoë", "Nom;Prénom\nNg;Mia\nRoy;Leo\nFox;Zoë",
          "学号\t姓名\n1\tMia\n2\tLeo\n3\tZoë"}) {
        std::vector<std::string> names;
        for (const Pupil& pupil : read_class_list(text)) names.push_back(pupil.given);
        EXPECT_THAT(names, testing::ElementsAre("Mia", "Leo", "Zoë")) << text;
    }
}

TEST(ClassList, ADoubtIsNamed) {
    EXPECT_THAT(error_of([] { read_class_list("Ng,Mia\nRoy,Leo"); }), testing::HasSubstr("column"));
    EXPECT_THAT(error_of([] { read_class_list("Name\n\n"); }), testing::HasSubstr("no names"));
}

}  // namespace
}  // namespace ratrun
