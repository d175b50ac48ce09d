test('v1-abi', executable('test-abi', 'test_abi.c', dependencies: unit_runner))
