#include "book/errands.hpp"

#include "maze/say.hpp"

namespace ratrun {

std::span<const Errand> errands() {
    static const std::vector<Errand> all{
        {"mouse", "cheese", say("Help the mouse to the cheese")},
        {"bee", "flower", say("Help the bee to the flower")},
        {"rocket", "planet", say("Fly the rocket to the planet")},
        {"rabbit", "carrot", say("Help the rabbit to the carrot")},
        {"pirate", "treasure", say("Lead the pirate to the treasure")},
        {"dog", "bone", say("Help the dog find its bone")},
        {"penguin", "igloo", say("Help the penguin to the igloo")},
        {"monkey", "banana", say("Help the monkey to the banana")},
        {"car", "house", say("Drive the car home")},
        {"snail", "leaf", say("Help the snail to the leaf")},
        {"dinosaur", "egg", say("Help the dinosaur find its egg")},
        {"cat", "wool", say("Help the cat to the ball of wool")},
        {"boat", "island", say("Sail the boat to the island")},
        {"bear", "honey", say("Help the bear to the honey")},
        {"ball", "net", say("Kick the ball into the goal")},
        {"bird", "nest", say("Help the bird back to its nest")},
        {"robot", "battery", say("Help the robot to the battery")},
        {"frog", "lily", say("Help the frog to the lily pad")},
        {"key", "lock", say("Take the key to the lock")},
        {"squirrel", "acorn", say("Help the squirrel to the acorn")},
        {"crab", "shell", say("Help the crab to the shell")},
        {"chick", "hen", say("Help the chick find its mother")},
        {"worm", "apple", say("Help the worm to the apple")},
        {"owl", "tree", say("Help the owl to the tree")},
        {"spider", "web", say("Help the spider back to its web")},
        {"hedgehog", "mushroom", say("Help the hedgehog to the mushroom")},
    };
    return all;
}

}  // namespace ratrun
