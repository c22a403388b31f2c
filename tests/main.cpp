#define BOOST_TEST_MODULE gridproof
#include <boost/test/unit_test.hpp>
